import { createHash, randomBytes } from "node:crypto";

/** The admin of a server that was given no keys. Only the terminal ever holds its key and its link. */
export interface LocalAdmin {
  /** Set on the start that made it. */
  newKey?: string;
  /** All that the Worker is told. */
  hashes: { keyHash: string; linkHash: string };
  /** Signs in and opens a page of the console, for as long as this server runs. */
  linkTo(path: string): string;
}

export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** `keptHash` is that of a key from an earlier start. The link does not hold the key, since a browser saves addresses. */
export function localAdmin(url: string, keptHash: string | undefined): LocalAdmin {
  const key = `tl_admin_${randomBytes(20).toString("hex")}`;
  const token = randomBytes(16).toString("hex");
  return {
    newKey: keptHash === undefined ? key : undefined,
    hashes: { keyHash: keptHash ?? hashOf(key), linkHash: hashOf(token) },
    linkTo: (path) => `${url}/console/sign-in?token=${token}&next=${path}`,
  };
}
