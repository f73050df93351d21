const MIB = 1024 * 1024;

/** Past any of these comes a quick refusal that names it. */
export const LIMITS = {
  requestBytes: 4 * MIB,
  depth: 64,
  /** A short value takes many times its text in memory. */
  jsonValues: 500_000,
  /** The keys, strings and numbers of a result, and of the structure in its strings, less those that repeat. */
  resultValues: 250_000,
  /** The strings of a result, or of a batch, that hold an injection. Each is kept in several forms, and framed. */
  injectedValues: 10_000,
  /** A result's records that ask for something, and its sentences that are not English. Each is kept by itself. */
  resultNotes: 60_000,
  /** What a client checks of one result, in parts. The model gets a note in place of the rest. */
  resultText: 32 * MIB,
  resultParts: 512,
  resultDepth: 128,
  /** Each of a call's values is traced, and listed in the reply under its whole path. */
  callValues: 25_000,
  callPaths: 4 * MIB,
  answerWithMarkup: MIB,
  /** Only the embedded guard can be given more than a request holds. */
  eventText: 16 * MIB,
  /** The weight of one list of tool definitions, which a session must keep whole. */
  toolsWeight: 8_000_000,
  pendingApprovals: 20,
  childDepth: 8,
} as const;

/** The weight past which a session forgets. Its sketches and word tables, whose sizes are fixed, come on top. */
export const SESSION_BUDGET = 28_000_000;
