import { z } from 'zod'
import { DAY, later } from '../../platform/clock.js'
import type { Run } from '../../platform/database/models.js'
import { Prisma, RunEntryKind } from '../../platform/database/models.js'
import { isRunLive } from '../authority/identity/run-tokens.js'
import { command } from '../kernel/command.js'
import { inputObject, integer, LIMITS, list, omittable, reward } from '../kernel/input.js'
import type { UserError } from '../kernel/refusal.js'
import { Refusal } from '../kernel/refusal.js'
import type { Act } from '../kernel/step.js'
import { lockOwnRun } from './access.js'
import { budgetSlice } from './budgets/budget-store.js'
import { asCode } from './budgets/currency.js'
import { warnOfReport } from './budgets/limits.js'
import { agentsRunSlice } from './run-store.js'
import { expiryAfterReport, returnsRun, runIsOver, runReference } from './runs.js'
import { appendEntries, output, TRANSCRIPT } from './transcript.js'

const MOST_ENTRIES = 200
const LARGEST_INT = 2 ** 31 - 1

/** A listener that was cut off, or whose machine slept, can still say what its run has cost. */
const LATE_REPORT_DAYS = 1

const entryInput = inputObject('RunEntryInput', "A piece of a run's transcript.", {
  text: output(TRANSCRIPT.charactersOfEntry).describe(
    `Tokens in it are scrubbed, and it is cut at ${TRANSCRIPT.charactersOfEntry} characters.`,
  ),
  kind: omittable(z.enum(RunEntryKind).meta({ graphqlType: 'RunEntryKind' })).describe(
    'What it is. OUTPUT by default.',
  ),
  title: omittable(output(LIMITS.url)).describe("A tool's name, or the path of a diff."),
})

const usageInput = inputObject(
  'RunUsageInput',
  "The run's totals so far. A total that is lower than an earlier one changes nothing.",
  {
    cost: omittable(reward).describe('What it has cost. Leave it out if that is unknown.'),
    inputTokens: omittable(integer(0, LARGEST_INT)).describe('How many tokens its model has read.'),
    outputTokens: omittable(integer(0, LARGEST_INT)).describe('How many its model has written.'),
  },
)

function higher(stored: number | null, reported: number | undefined): number | undefined {
  return reported === undefined ? undefined : Math.max(stored ?? 0, reported)
}

function noteUsage({ copy }: Act, run: Run, usage: z.output<typeof usageInput>): void {
  const cost = usage.cost && { ...usage.cost, currency: asCode(usage.cost.currency) }
  if (cost && run.costCurrency && cost.currency !== run.costCurrency) {
    const message = `usage.cost.currency must be ${run.costCurrency}, as in the run's earlier reports. Send it in that.`
    throw new Refusal('INVALID_INPUT', message, 'usage.cost.currency')
  }
  copy.update('Run', run, {
    costAmount: cost && Prisma.Decimal.max(cost.amount, run.costAmount ?? 0),
    costCurrency: cost?.currency,
    inputTokens: higher(run.inputTokens, usage.inputTokens),
    outputTokens: higher(run.outputTokens, usage.outputTokens),
  })
}

function noteEntries({ copy, now }: Act, run: Run, entries: z.output<typeof entryInput>[]): void {
  const reported = entries.map(({ kind = 'OUTPUT', title = null, text }) => ({ kind, title, text }))
  const { kept, extent } = appendEntries(run, reported)
  copy.update('Run', run, extent)
  for (const entry of kept) copy.insert('RunEntry', { ...entry, runId: run.id, createdAt: now })
}

command({
  name: 'runReport',
  description: `Adds to your run's transcript and usage, and keeps the run alive. Send one every few seconds. For ${LATE_REPORT_DAYS} day after the run has ended it is still stored, and answered with INVALID_TRANSITION: stop the work then.`,
  by: 'actor',
  changesRights: false,
  input: z.object({
    id: runReference,
    entries: omittable(list(entryInput, MOST_ENTRIES)).describe(
      `What has happened since the last report, ${MOST_ENTRIES} at most.`,
    ),
    entriesBefore: omittable(integer(0, LARGEST_INT)).describe(
      'How many entries your earlier reports had. With it, a report that is sent twice is stored once.',
    ),
    usage: omittable(usageInput).describe('What the run has used.'),
  }),
  load: ({ id, usage }, { actorId }) => [
    agentsRunSlice(actorId, id),
    ...(usage?.cost ? [budgetSlice(actorId)] : []),
  ],
  subject: lockOwnRun,
  decide(act, { entries = [], entriesBefore, usage }, run): { run: string; errors: UserError[] } {
    const { copy, now } = act
    act.commandLog.isSignOfLife = true
    const isLive = isRunLive(run, now)
    if (later(run.endedAt ?? run.expiresAt, LATE_REPORT_DAYS * DAY) <= now)
      throw runIsOver(run, now)
    const { reportedAt, costAmount } = run
    if (isLive) {
      copy.update('Run', run, { reportedAt: now, expiresAt: expiryAfterReport(run.startedAt, now) })
    }
    if (usage) noteUsage(act, run, usage)
    warnOfReport(act, run, { reportedAt, costAmount })
    const repeated = Math.max(0, run.entryCount - (entriesBefore ?? run.entryCount))
    noteEntries(act, run, entries.slice(repeated))
    return { run: run.id, errors: isLive ? [] : [runIsOver(run, now).toUserError()] }
  },
  payload: returnsRun,
  errorsOf: (result) => result.errors,
})
