import { defineConfig } from 'vitest/config'
import usual from '../../../vitest.config.js'

export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    projects: undefined,
    include: ['test/compatibility/record/release.record.ts'],
    globalSetup: ['test/support/build.ts', 'test/support/global-setup.ts'],
    testTimeout: 900_000,
  },
})
