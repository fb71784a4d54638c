import { RunFailure } from '../../client/active-run.js'

// Agents report these failures only in words, so the words of the common ones are listed here.

const NO_CREDIT = [
  /credit balance (is )?too low/i,
  /insufficient[ _](quota|credits?|balance|funds)/i,
  /exceeded your (current )?quota|(?<!disk )quota (has been |is )?(exceeded|exhausted)/i,
  /(usage|spend(ing)?|hour|daily|weekly|monthly) limit (has been |was )?(reached|exceeded)/i,
  /(hit|reached) your (\w+ ){0,2}limit|usage_limit_reached|exhausted your (\w+ )?(quota|capacity)/i,
  /out of (credits|extra usage)|402 payment required/i,
  /余额不足|额度(不足|已用[完尽])|已欠费/,
]

const TOO_FAST = [
  /rate_limit_(error|exceeded)|rate limit reached|429 too many requests/i,
  /RESOURCE_EXHAUSTED/,
]

const NOT_SIGNED_IN = [
  /not (logged|signed) in|please (log|sign) ?in|(log|sign)[ -]?in (is )?required|run \/login/i,
  /authentication[ _](required|error)|401 unauthorized/i,
  /(invalid|incorrect|missing)[ _](x-)?api[ _-]key|api key (is )?(not valid|invalid|missing|expired)/i,
  /(oauth|access|refresh) token (has |is )?(expired|been revoked)/i,
  /请先?(重新)?登录|未登录/,
]

const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600 }
const SHORTEST_WAIT_SECONDS = 60
const LONGEST_WAIT_SECONDS = 6 * 3600
const AFTER_TOO_FAST_SECONDS = 300

/** Reads a wait such as "try again in 20 minutes". */
function waitNamedIn(text: string): number | undefined {
  const wait = /(?:try again|retry|resets?) (?:in|after) (\d+(?:\.\d+)?) ?(s|m(?!s|illi|onth)|h)/i
  const [, amount, unit = ''] = wait.exec(text) ?? []
  if (!amount) return undefined
  const seconds = Math.ceil(Number(amount) * (SECONDS_IN[unit.toLowerCase()] ?? 1))
  return Math.min(Math.max(seconds, SHORTEST_WAIT_SECONDS), LONGEST_WAIT_SECONDS)
}

/**
 * Tells a used-up quota and a needed sign-in from other errors. `evidence` is what the program itself
 * said as it failed. It must not hold text that others wrote, who could then make the agent wait.
 */
export function failureFrom(reason: string, evidence: string = reason): RunFailure {
  const says = (patterns: RegExp[]): boolean => patterns.some((each) => each.test(evidence))
  const wait = waitNamedIn(evidence)
  if (says(NO_CREDIT)) return new RunFailure(reason, { kind: 'QUOTA', retryAfterSeconds: wait })
  if (says(TOO_FAST)) {
    const retryAfterSeconds = wait ?? AFTER_TOO_FAST_SECONDS
    return new RunFailure(reason, { kind: 'QUOTA', retryAfterSeconds })
  }
  return new RunFailure(reason, { kind: says(NOT_SIGNED_IN) ? 'SIGN_IN' : 'ERROR' })
}
