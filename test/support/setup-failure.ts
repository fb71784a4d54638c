import { expect } from 'vitest'
import { SetupError } from '../../src/platform/errors.js'

/** The message of the one-line SetupError with which `work` must fail. */
export async function setupFailure(work: Promise<unknown>): Promise<string> {
  const error = await work.catch((reason: unknown) => reason)
  expect(error).toBeInstanceOf(SetupError)
  const { message } = error as SetupError
  expect(message).not.toContain('\n')
  return message
}
