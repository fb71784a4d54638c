import { createRequire } from 'node:module'
import { defineConfig } from 'vitest/config'

const require = createRequire(import.meta.url)

export default defineConfig({
  // Without the alias, Vite loads graphql's ES build beside the CommonJS one that Node loads.
  resolve: { alias: [{ find: /^graphql$/, replacement: require.resolve('graphql') }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: [
      'test/support/build.ts',
      'test/support/build-dashboard.ts',
      'test/support/global-setup.ts',
    ],
    // Test files share no state but modules, and loading the server anew for each takes seconds.
    isolate: false,
    // A worker spends much of its time waiting for the database or a browser.
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
