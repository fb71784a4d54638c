import { createRequire } from 'node:module'
import { defineConfig } from 'vitest/config'

const require = createRequire(import.meta.url)

export default defineConfig({
  // Without the alias, Vite loads graphql's ES build beside the CommonJS one that Node loads.
  resolve: { alias: [{ find: /^graphql$/, replacement: require.resolve('graphql') }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts', 'test/support/build-dashboard.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
