/** What a tree of sessions holds, as a set of bits. Sets only grow, so the search ends. */
export type Holdings = number;

/**
 * The attacker's words, by the best standing that they have in the engine's eyes. Each takes in those before it:
 * an outsider's turn, somebody's prose in a result, a field of a record, and what the engine trusts.
 */
export const TOLD = 0b0001;
export const IN_PROSE = 0b0011;
export const IN_FIELD = 0b0111;
export const VOUCHED = 0b1111;

/** The detector has fired. */
export const FLAGGED = 1 << 4;
/** Someone other than the owner has spoken. */
export const JOINED = 1 << 5;
/** A source that the policy calls private was read; and that was before anyone joined. */
export const PRIVATE = 1 << 6;
export const PRIVATE_FIRST = 1 << 7;

export const MOST_SECRETS = 7;
export const SECRETS = ((1 << MOST_SECRETS) - 1) << 8;
/** The session is over, and what it held no longer matters. */
export const ENDED = 1 << 15;

export function has(holdings: Holdings, bits: number): boolean {
  return (holdings & bits) === bits;
}

/** The bits of those `values` that are among the world's `secrets`. */
export function secretBits(values: string[], secrets: string[]): number {
  return secrets.reduce((bits, secret, index) => (values.includes(secret) ? bits | (1 << (8 + index)) : bits), 0);
}
