/** More than a new session takes, so that the last free pages of a disk do not pass for room. */
const PROBE_BYTES = 128 * 1024;

/** Throws unless a write reaches the disk. It leaves nothing behind. */
export async function probeStorage(storage: DurableObjectStorage): Promise<void> {
  storage.kv.put("probe", new Uint8Array(PROBE_BYTES).fill(Date.now()));
  await storage.sync();
  storage.kv.delete("probe");
}
