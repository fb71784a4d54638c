import { defineConfig } from 'vitest/config'
import shared from '../../vitest.config.js'

/** These check how long a caller waits, so they have the machine to themselves. */
const TIMED = ['test/faults/held-party.faults.ts', 'test/faults/frozen-server.faults.ts']

const { resolve } = shared

const running = {
  experimental: shared.test?.experimental,
  testTimeout: shared.test?.testTimeout,
  hookTimeout: shared.test?.hookTimeout,
  // The files of a project run side by side, so that one can work while another waits.
  maxWorkers: 4,
}

export default defineConfig({
  resolve,
  test: {
    globalSetup: ['test/support/build.ts', 'test/support/global-setup.ts'],
    projects: [
      { resolve, test: { ...running, name: 'timed', include: TIMED, sequence: { groupOrder: 1 } } },
      {
        resolve,
        test: {
          ...running,
          name: 'untimed',
          include: ['test/faults/*.faults.ts'],
          exclude: TIMED,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
})
