import { Part } from "./part.ts";

export class Spending extends Part {}
