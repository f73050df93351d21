const MIB = 1024 * 1024;

/** Past any of these comes a quick refusal that names it. */
export const LIMITS = {
  requestBytes: 4 * MIB,
  depth: 64,
  sessionText: 16 * MIB,
  sessionEvents: 10_000,
  pendingApprovals: 20,
  childDepth: 8,
} as const;
