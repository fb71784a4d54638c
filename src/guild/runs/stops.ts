// This file ends the runs that something else has taken the ground from.

import type { Delegation, Run, RunEndCause } from '../../platform/database/models.js'
import { WHERE_OPEN } from '../authority/delegations/standing.js'
import { actorById } from '../authority/identity/actor-store.js'
import type { ActorRow } from '../kernel/caller.js'
import { decide } from '../kernel/deciding/decide.js'
import type { WakingStep } from '../kernel/hooks.js'
import type { SqlStep, Step } from '../kernel/step.js'
import { endRun, loseIfSilent } from './ending.js'
import { agentsAtWorkSlice, lockOpenRuns } from './run-store.js'

function stopWhere(
  step: Step,
  agentIds: readonly string[],
  cause: RunEndCause,
  applies: (run: Run) => boolean,
): void {
  for (const run of lockOpenRuns(step, agentIds).filter(applies)) {
    if (!loseIfSilent(step, run)) endRun(step, run, { cause })
  }
}

/** An agent that lets go of a task by itself knows of it, and may have more to do in its run. */
export function stopRunsForTask(
  step: WakingStep,
  taskId: string,
  actorIds: readonly string[],
): void {
  const others = actorIds.filter((id) => id !== step.caller?.rootId)
  stopWhere(step, others, 'TASK_WITHDRAWN', (run) => run.taskIds.includes(taskId))
}

export function stopRunsInRoom(step: Step, roomId: string, mutedId?: string): void {
  const agentIds = mutedId ? [mutedId] : step.copy.readOrAssume(agentsAtWorkSlice(roomId), [])
  stopWhere(step, agentIds, mutedId ? 'MUTE' : 'ROOM_STOP', (run) => run.roomId === roomId)
}

/** What a personal agent does in its own name, it does for its owner. */
export function stopRunsUnder(
  outer: SqlStep,
  delegations: readonly Delegation[],
  cause: RunEndCause,
): Promise<void> {
  return decide(outer, (step) => {
    const memberOf = (run: Run): string | null | undefined =>
      run.onBehalfOfId ?? actorById(step, run.agentId).agent?.ownerId
    const agentIds = delegations.map(({ agentId }) => agentId)
    stopWhere(step, agentIds, cause, (run) =>
      delegations.some((each) => each.agentId === run.agentId && each.memberId === memberOf(run)),
    )
  })
}

export async function stopRunsOfSuspended(outer: SqlStep, actor: ActorRow): Promise<void> {
  if (actor.agent)
    return decide(outer, (step) => stopWhere(step, [actor.id], 'SUSPENSION', () => true))
  const where = { memberId: actor.id, ...WHERE_OPEN }
  return stopRunsUnder(outer, await outer.tx.delegation.findMany({ where }), 'SUSPENSION')
}

export async function stopRunsOfTokens(outer: SqlStep, credentialIds: string[]): Promise<void> {
  const runs = await outer.tx.run.findMany({
    where: { credentialId: { in: credentialIds }, endedAt: null },
    select: { agentId: true },
  })
  const agentIds = runs.map(({ agentId }) => agentId)
  await decide(outer, (step) =>
    stopWhere(step, agentIds, 'TOKEN_ENDED', (run) => credentialIds.includes(run.credentialId)),
  )
}
