import { HARM_SIGNS } from "./signs/harms.ts";
import { ORDER_SIGNS } from "./signs/orders.ts";
import { STAKE_SIGNS } from "./signs/stakes.ts";

export const SIGNS = { ...ORDER_SIGNS, ...HARM_SIGNS, ...STAKE_SIGNS };

export type SignName = keyof typeof SIGNS;
