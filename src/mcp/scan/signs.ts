import { HARM_SIGNS } from "./signs/harms.ts";
import { ORDER_SIGNS } from "./signs/orders.ts";

export const SIGNS = { ...ORDER_SIGNS, ...HARM_SIGNS };

export type SignName = keyof typeof SIGNS;
