import { defineConfig } from 'vitest/config'
import shared from '../../vitest.config.js'

export default defineConfig({
  resolve: shared.resolve,
  test: {
    include: ['test/faults/*.faults.ts'],
    globalSetup: ['test/support/build.ts'],
    // One at a time, since some of them check how long a caller waits.
    fileParallelism: false,
    testTimeout: shared.test?.testTimeout,
    hookTimeout: shared.test?.hookTimeout,
  },
})
