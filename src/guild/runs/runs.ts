import { HOUR, later, SECOND } from '../../platform/clock.js'
import type { Run, RunStatus } from '../../platform/database/models.js'
import { Prisma } from '../../platform/database/models.js'
import { actorById } from '../authority/identity/actor-store.js'
import { at, keeperOf } from '../authority/identity/actors.js'
import { isRunLive, whereRunLive } from '../authority/identity/run-tokens.js'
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

export function whereRunStatus(status: RunStatus, now: Date): Prisma.RunWhereInput {
  if (status === 'RUNNING') return whereRunLive(now)
  if (status !== 'LOST') return { status }
  return { OR: [{ status }, { endedAt: null, expiresAt: { lte: now } }] }
}

/** Says that a run is over, to a listener that took it to be live. */
export function runIsOver(run: Run, now: Date): Refusal {
  const { status, cause } = runAt(run, now)
  const why = cause ? ` ${RUN_END_CAUSES[cause]}` : ''
  return new Refusal('INVALID_TRANSITION', `The run is ${status}.${why} Stop any work for it.`)
}

export function aboutRun({ commandLog }: BaseStep, run: Run): void {
  commandLog.about(
    { type: 'run', id: run.id },
    { targetId: run.agentId, questId: run.questId, taskId: run.taskIds[0] },
  )
}

/** Tells the run's party or, if it has none, the agent and its people. The log gets no output of a run. */
export function announceRun(
  step: Step,
  run: Run,
  kind: ActivityKind,
  sentence: (agent: string) => string,
): void {
  const { id: runId, agentId, partyId, partyEpoch } = run
  const agent = actorById(step, agentId)
  const party = partyId ? { id: partyId, epoch: partyEpoch ?? 0 } : undefined
  step.commandLog.emit({
    kind,
    summary: sentence(at(agent)),
    to: party ? 'party' : [agentId, keeperOf(agent), run.onBehalfOfId],
    party,
    questId: party && run.questId,
    taskId: party && run.taskIds[0],
    delegationId: null,
    targetId: agentId,
    data: { runId },
  })
}
