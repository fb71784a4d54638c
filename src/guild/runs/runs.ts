import { HOUR, later, SECOND } from '../../platform/clock.js'
import type { Run, RunStatus } from '../../platform/database/models.js'
import { Prisma } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { actorById } from '../authority/identity/actor-store.js'
import { at, keeperOf } from '../authority/identity/actors.js'
import { isRunLive, sqlRunLive } from '../authority/identity/run-tokens.js'
import { sqlParticipantIds } from '../authority/membership.js'
import { slice } from '../kernel/deciding/slices.js'
import type { ActivityKind } from '../kernel/event-kinds.js'
import { returns } from '../kernel/graphql/payload.js'
import { reference } from '../kernel/input.js'
import { Refusal } from '../kernel/refusal.js'
import type { BaseStep, Step } from '../kernel/step.js'
import { RUN_END_CAUSES } from './causes.js'

/** A run that sends no report for this long is lost. It outlasts a restart of the server. */
export const SILENCE_SECONDS = 90

export const LONGEST_RUN_HOURS = 24

export const runReference = reference.describe("The run's id.")

export const returnsRun = { run: returns.entity('Run', 'The run.') }

/** When a run that reports now is lost, unless it reports again. */
export function expiryAfterReport(startedAt: Date, now: Date): Date {
  const longest = later(startedAt, LONGEST_RUN_HOURS * HOUR)
  const silent = later(now, SILENCE_SECONDS * SECOND)
  return silent < longest ? silent : longest
}

/** Whether it is lost, although its timer has not said so yet. */
export function hasFallenSilent(run: Run, now: Date): boolean {
  return run.endedAt === null && !isRunLive(run, now)
}

/** The run as it stands by the clock. */
export function runAt(run: Run, now: Date): Run {
  if (!hasFallenSilent(run, now)) return run
  return { ...run, status: 'LOST', cause: 'SILENCE', endedAt: run.reportedAt }
}

/** `runAt`'s status, as a condition on the alias `run`. */
export function sqlHasStatus(status: RunStatus, now: Date): Prisma.Sql {
  if (status === 'RUNNING') return sqlRunLive('run', now)
  const isStored = Prisma.sql`run.status = ${status}::run_status`
  if (status !== 'LOST') return isStored
  return Prisma.sql`(${isStored} OR run.ended_at IS NULL AND NOT ${sqlRunLive('run', now)})`
}

/** Whether the wait after its failure still lasts. */
export function isPausing({ retryAt }: Run, now: Date): boolean {
  return retryAt !== null && retryAt > now
}

/** Says that a run is over, to a listener that took it to be live. */
export function runIsOver(run: Run, now: Date): Refusal {
  const { status, cause } = runAt(run, now)
  const why = cause ? ` ${RUN_END_CAUSES[cause]}` : ''
  return new Refusal('INVALID_TRANSITION', `The run is ${status}, so stop any work for it.${why}`)
}

export function aboutRun({ commandLog }: BaseStep, run: Run): void {
  commandLog.about(
    { type: 'run', id: run.id },
    { targetId: run.agentId, questId: run.questId, taskId: run.taskIds[0] },
  )
}

const takesPartSlice = slice(
  'part in a party',
  async ({ tx }, actorId: string, partyId: string) => {
    const found = await querySql<unknown[]>(tx)`/* findParticipant */
      SELECT WHERE ${actorId}::uuid IN ${sqlParticipantIds(Prisma.sql`${partyId}::uuid`)}`
    return found.length > 0
  },
)

/**
 * Tells the run's party or, if it has none, the agent and its people. A keeper outside the party is
 * told apart from it. The log gets no output of a run.
 */
export function announceRun(
  step: Step,
  run: Run,
  kind: ActivityKind,
  sentence: (agent: string) => string,
): void {
  const { copy, commandLog } = step
  const { id: runId, agentId, onBehalfOfId, partyId, partyEpoch, questId } = run
  const agent = actorById(step, agentId)
  const keeperId = keeperOf(agent)
  const noLinks = { party: undefined, questId: null, taskId: null, delegationId: null }
  const summary = sentence(at(agent))
  const event = { ...noLinks, kind, summary, targetId: agentId, data: { runId } }
  if (!partyId) {
    commandLog.emit({ ...event, to: [agentId, keeperId, onBehalfOfId] })
    return
  }
  const party = { id: partyId, epoch: partyEpoch ?? 0 }
  commandLog.emit({ ...event, to: 'party', party, questId, taskId: run.taskIds[0] })
  if (!keeperId || keeperId === onBehalfOfId) return
  const isInParty = copy.readOrAssume(takesPartSlice(keeperId, partyId), true)
  if (!isInParty) commandLog.emit({ ...event, to: [keeperId] })
}
