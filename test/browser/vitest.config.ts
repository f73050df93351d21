import { defineConfig } from "vitest/config";

// Apart from `npm test`, which needs only Node.
export default defineConfig({
  test: { include: ["test/browser/**/*.test.ts"], fileParallelism: false, testTimeout: 60_000, hookTimeout: 60_000 },
});
