import { RequestError, type StopReason } from '@agentclientprotocol/sdk'
import { RunFailure } from '../../../client/active-run.js'
import { failureFrom } from '../failure-kinds.js'

const SIGN_IN_NEEDED = -32000

/** The protocol's drafts give the first two. Gemini CLI passes on the HTTP status. */
const QUOTA_EXCEEDED = -32003
const OVERLOADED = -32004
const TOO_MANY_REQUESTS = 429

const SHORT_WAIT_SECONDS = 300
const LONGEST_REASON = 1500

const UNFINISHED: Record<Exclude<StopReason, 'end_turn'>, string> = {
  max_tokens: 'The model reached its limit of tokens before it had finished.',
  max_turn_requests: 'The agent reached its limit of model requests before it had finished.',
  refusal: 'The model refused to go on.',
  cancelled: 'The agent cancelled its own turn.',
}

/** Cuts between words, because the start of a token would not be scrubbed. */
function brief(text: string): string {
  if (text.length <= LONGEST_REASON) return text
  const start = text.slice(0, LONGEST_REASON)
  return `${start.slice(0, start.search(/(?<![\w.-])[\w.-]*$/))}…`
}

/** The message is often just "Internal error", and the cause is in the data. */
function wordsOf({ message, data }: RequestError): string {
  const details = typeof data === 'string' ? data : JSON.stringify(data ?? {})
  return brief(details === '{}' ? message : `${message} ${details}`)
}

/** The failure for an agent's answer of error. `signIn` says how to sign this agent in. */
export function failureOf(error: RequestError, signIn: string): RunFailure {
  const { code } = error
  const worded = failureFrom(wordsOf(error))
  const { message, kind } = worded
  // Outside this protocol -32000 is any server's error, so the words for a quota come first.
  if (kind === 'QUOTA') return worded
  if (code === QUOTA_EXCEEDED) return new RunFailure(message, { kind: 'QUOTA' })
  if (code === OVERLOADED || code === TOO_MANY_REQUESTS) {
    return new RunFailure(message, { kind: 'QUOTA', retryAfterSeconds: SHORT_WAIT_SECONDS })
  }
  if (code !== SIGN_IN_NEEDED && kind !== 'SIGN_IN') return worded
  return new RunFailure(`${message.replace(/\.?$/, '.')} ${signIn}`, { kind: 'SIGN_IN' })
}

export function failureOfStop(reason: string | undefined): RunFailure | undefined {
  if (reason === 'end_turn') return undefined
  const known = Object.entries(UNFINISHED).find(([name]) => name === reason)?.[1]
  return new RunFailure(known ?? brief(`The agent stopped with ${JSON.stringify(reason)}.`))
}
