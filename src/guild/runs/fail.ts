import { z } from 'zod'
import { later, SECOND } from '../../platform/clock.js'
import { command } from '../kernel/command.js'
import { enumType } from '../kernel/graphql/builder.js'
import { integer, LIMITS, omittable } from '../kernel/input.js'
import { loadToEndOwnRun, lockOwnRun } from './access.js'
import { FAILURES_TO_PARK } from './causes.js'
import { endRun, requireLive } from './ending.js'
import { returnsRun, runReference } from './runs.js'
import { output } from './transcript.js'

const QUOTA_WAIT_MINUTES = 30
const LONGEST_WAIT_SECONDS = 24 * 3600

const FAILURE_KINDS = {
  ERROR: `Anything else. The items come back, and are parked after ${FAILURES_TO_PARK} such runs.`,
  SIGN_IN: 'The agent needs signing in. The items are parked at once.',
  QUOTA: `Its model account is out of quota or credit. All of its runs wait, by default for ${QUOTA_WAIT_MINUTES} minutes.`,
  INTERRUPTED: 'The listener was told to stop. The items come back, and no failure is counted.',
} as const

type FailureKind = keyof typeof FAILURE_KINDS

enumType('RunFailureKind', 'What went wrong in a run.', FAILURE_KINDS)

const failureKind = z
  .enum(Object.keys(FAILURE_KINDS) as FailureKind[])
  .meta({ graphqlType: 'RunFailureKind' })

command({
  name: 'runFail',
  description: 'Ends your run as one that did not do its work. What follows depends on `kind`.',
  by: 'actor',
  changesRights: false,
  input: z.object({
    id: runReference,
    reason: output(LIMITS.note)
      .refine((text) => text.trim() !== '', 'must not be blank')
      .describe("The error, for the agent's people and the items' senders. Tokens are scrubbed."),
    kind: omittable(failureKind).describe('ERROR by default.'),
    retryAfterSeconds: omittable(integer(0, LONGEST_WAIT_SECONDS)).describe(
      'How long to wait before the next try. After an ERROR there is no wait by default. After QUOTA, 0 stands for the default.',
    ),
  }),
  load: loadToEndOwnRun,
  subject: lockOwnRun,
  decide(act, { reason, kind = 'ERROR', retryAfterSeconds }, run) {
    requireLive(act, run)
    // A quota error counts as no failure, so without a wait nothing would end its repeats.
    const seconds = retryAfterSeconds || (kind === 'QUOTA' ? QUOTA_WAIT_MINUTES * 60 : 0)
    const retryAt = seconds > 0 ? later(act.now, seconds * SECOND) : undefined
    endRun(act, run, { cause: kind, reason: reason.trim(), retryAt })
    return { run: run.id }
  },
  payload: returnsRun,
})
