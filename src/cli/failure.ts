import type { CommanderError } from '@commander-js/extra-typings'
import { ClientError, isTransient, Refused } from '../client/errors.js'
import { inWordsOf, type Wording } from '../client/surface-words.js'
import { SetupError } from '../platform/errors.js'
import { invocation } from './invocation.js'
import { note, type Output } from './terminal/output.js'

export const EXIT = {
  failed: 1,
  badInput: 2,
  awaitsApproval: 3,
  notSignedIn: 4,
  tryLater: 5,
  nothing: 6,
} as const

export const EXIT_CODES_HELP = `
Exit codes:
  0  done                  3  waits for approval    5  unreachable or busy; try again
  1  refused, or failed    4  not signed in         6  nothing came, or is ready
  2  bad usage or input`

const EXIT_BY_CODE: Record<string, number> = {
  BAD_USAGE: EXIT.badInput,
  BAD_URL: EXIT.badInput,
  BAD_USER_INPUT: EXIT.badInput,
  INVALID_INPUT: EXIT.badInput,
  GRAPHQL_PARSE_FAILED: EXIT.badInput,
  GRAPHQL_VALIDATION_FAILED: EXIT.badInput,
  APPROVAL_REQUIRED: EXIT.awaitsApproval,
  NOT_SIGNED_IN: EXIT.notSignedIn,
  UNAUTHENTICATED: EXIT.notSignedIn,
  NOTHING_READY: EXIT.nothing,
}

const ADVICE: Record<string, string> = {
  APPROVAL_REQUIRED: 'Do not send it again: the outcome comes to `guild inbox`.',
  NOT_SIGNED_IN: 'Choose a profile with --profile, or make one with `guild join`.',
  UNAUTHENTICATED:
    "A run's token ends with its run. To save another token: guild join ADDRESS --with-token --replace",
  UNKNOWN_CURSOR: 'To start from the present, run the command again without --after.',
}

const REVISION_ADVICE = 'Give a revision as --revision N, or to `guild api` as -F revision=N.'

export function badUsage(message: string): ClientError {
  return new ClientError('BAD_USAGE', message)
}

/** Throws if a lookup gave null, which it does both for what is absent and for what is hidden. */
export function found<Thing>(thing: Thing | null | undefined, what: string): Thing {
  if (thing) return thing
  throw new ClientError('NOT_FOUND', `There is no ${what} that you can see.`)
}

/** Says what went wrong and sets the exit code. An unexpected error is rethrown, with its stack. */
export function reportFailure(error: unknown, wording: Wording, output?: Output): void {
  if (!(error instanceof ClientError || error instanceof SetupError)) throw error
  const code = error instanceof ClientError ? error.code : 'SETUP'
  const { userErrors: given, approval } = error instanceof Refused ? error.payload : {}
  const host = error instanceof Refused ? error.peerHost : undefined
  const reworded = <Said extends { message: string }>(said: Said): Said => {
    return { ...said, message: inWordsOf(wording, said.message, host) }
  }
  const userErrors = given?.map(reworded)
  // A complaint about usage is not reworded, because it quotes what the user typed, such as an
  // operation's name.
  const isAboutUsage = !userErrors && EXIT_BY_CODE[code] === EXIT.badInput
  const message = isAboutUsage ? error.message : inWordsOf(wording, error.message, host)

  output?.result({ error: { code, message, userErrors, approval } }, '')
  for (const each of userErrors ?? [{ message }]) note(`guild: ${each.message}`)
  if (ADVICE[code]) note(ADVICE[code])
  if (userErrors?.[0]?.field?.[0] === 'revision') note(REVISION_ADVICE)
  invocation().exitCode = isTransient(error) ? EXIT.tryLater : (EXIT_BY_CODE[code] ?? EXIT.failed)
}

/** Commander has printed its help or its complaint already. */
export function reportMisuse({ exitCode, message }: CommanderError, output: Output): void {
  if (exitCode === 0) return
  output.result({ error: { code: 'BAD_USAGE', message: message.replace(/^error: /, '') } }, '')
  invocation().exitCode = EXIT.badInput
}
