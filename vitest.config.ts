import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const require = createRequire(import.meta.url)

const SLOW_TESTS = 'test/**/*.slow.test.ts'

// Without the alias, Vite loads graphql's ES build beside the CommonJS one that Node loads.
const resolve = { alias: [{ find: /^graphql$/, replacement: require.resolve('graphql') }] }

const running = {
  // Test files share no state but modules, and loading the server anew for each takes seconds.
  isolate: false,
  // Transformed modules are kept between runs, which makes a run of one file start sooner.
  experimental: { fsModuleCache: true },
  // A larger young generation saves much garbage collection, at the price of about 100 MB a worker.
  execArgv: ['--max-semi-space-size=64'],
  testTimeout: 300_000,
  hookTimeout: 300_000,
}

export default defineConfig({
  resolve,
  test: {
    ...running,
    // A worker often waits for a browser, a process or a retry, so one more keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    globalSetup: [
      'test/support/build.ts',
      'test/support/build-dashboard.ts',
      'test/support/global-setup.ts',
    ],
    // `npm test` runs the quick project, and `npm run test:full` runs both.
    projects: [
      {
        resolve,
        test: { ...running, name: 'quick', include: ['test/**/*.test.ts'], exclude: [SLOW_TESTS] },
      },
      { resolve, test: { ...running, name: 'slow', include: [SLOW_TESTS] } },
    ],
  },
})
