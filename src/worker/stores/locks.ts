export { noteDrift, verifyLock } from "./locks/drift.ts";
export { acceptDrift, deleteLock, saveLock } from "./locks/edits.ts";
export { currentLock, lockCheck } from "./locks/load.ts";
export { listLocks, readLock } from "./locks/review.ts";
