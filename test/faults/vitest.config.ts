import { defineConfig } from 'vitest/config'
import shared from '../../vitest.config.js'

export default defineConfig({
  resolve: shared.resolve,
  test: {
    include: ['test/faults/*.faults.ts'],
    globalSetup: ['test/support/build.ts'],
    hookTimeout: shared.test?.hookTimeout,
  },
})
