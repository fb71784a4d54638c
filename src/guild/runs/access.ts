// This file says who sees a run, who reads its details, and who may stop or retry it.

import type { Run } from '../../platform/database/models.js'
import { Prisma } from '../../platform/database/models.js'
import { actorById } from '../authority/identity/actor-store.js'
import { keeperOf, sqlKeptBy } from '../authority/identity/actors.js'
import type { ActorRow, Caller, Session } from '../kernel/caller.js'
import type { Slice } from '../kernel/deciding/slices.js'
import { Context } from '../kernel/graphql/context.js'
import { find } from '../kernel/graphql/entities.js'
import { notFound, Refusal } from '../kernel/refusal.js'
import type { HeldRight } from '../kernel/rights.js'
import { inPerson } from '../kernel/rights.js'
import type { CallerStep } from '../kernel/step.js'
import { sqlInsideMyParties } from '../work/parties/access.js'
import { agentsRunSlice, lockRun, openRunsSlice, peekAtRun } from './run-store.js'
import { aboutRun } from './runs.js'

/**
 * A token that someone else obtained for an agent must learn nothing of the members who have not agreed
 * to it, so it has only the runs that it started.
 */
export function isOwnRun(me: Caller, credentialId: string | undefined, run: Run): boolean {
  if (run.agentId !== me.id || (me.run && me.run.id !== run.id)) return false
  return me.withheld.length === 0 || run.credentialId === credentialId
}

type Reader = Pick<Context, 'me' | 'viewer'>

function sqlOwnRun(me: Caller, credentialId: string | undefined): Prisma.Sql {
  return Prisma.sql`(run.agent_id = ${me.id}::uuid
    AND (${!me.run}::boolean OR run.id = ${me.run?.id ?? null}::uuid)
    AND (${me.withheld.length === 0}::boolean OR run.credential_id = ${credentialId ?? null}::uuid))`
}

/** Whether the viewer may read a run's transcript, cost and error. Only a member needs its agent. */
export function seesDetails({ me, viewer }: Reader, run: Run, agent: ActorRow | null): boolean {
  if (!me) return false
  if (me.member) return peopleOf(run, agent).includes(me.id)
  const isForMember = run.onBehalfOfId === null || me.actsFor.includes(run.onBehalfOfId)
  return isForMember && isOwnRun(me, viewer?.credential.id, run)
}

export async function showsDetails(context: Context, run: Run): Promise<boolean> {
  const agent = context.me?.member ? await find(context, 'Agent', run.agentId) : null
  return seesDetails(context, run, agent)
}

/** `seesDetails`, as a condition on the alias `run`. */
export function sqlRunsWithDetails({ me, viewer }: Reader): Prisma.Sql {
  if (!me) return Prisma.sql`false`
  if (me.member) {
    return Prisma.sql`(run.on_behalf_of_id = ${me.id}::uuid OR run.agent_id = ANY (ARRAY(${sqlKeptBy(me.id)})))`
  }
  return Prisma.sql`(${sqlOwnRun(me, viewer?.credential.id)}
    AND (run.on_behalf_of_id IS NULL OR run.on_behalf_of_id = ANY (${me.actsFor}::uuid[])))`
}

/** A condition on the alias `run`: the viewer sees its state. */
export function sqlRunsInSight(reader: Reader): Prisma.Sql {
  const { me, viewer } = reader
  if (!me) return Prisma.sql`false`
  if (me.isModerator) return Prisma.sql`true`
  const own = me.member ? sqlRunsWithDetails(reader) : sqlOwnRun(me, viewer?.credential.id)
  return Prisma.sql`(${own} OR ${me.id}::uuid = ANY (run.told_ids) OR ${sqlInsideMyParties('run', me)})`
}

/** The agent's owner or sponsor, and the member that the run worked for. */
export function peopleOf(run: Run, agent: ActorRow | null): string[] {
  return [agent && keeperOf(agent), run.onBehalfOfId].filter((id) => id !== null)
}

export interface RunWithAgent {
  run: Run
  agent: ActorRow
}

/** It is the same for a run that does not exist, so that nobody can test a guess at an id. */
function notYours(verb: string): Refusal {
  const message = `id names no run that you may ${verb}. Check it, or ask the agent's owner or sponsor.`
  return new Refusal('NOT_FOUND', message, 'id')
}

export function rightToStop({ run, agent }: RunWithAgent): HeldRight {
  return {
    holdings: [...peopleOf(run, agent), agent.id].map(inPerson),
    moderators: true,
    otherwise: notYours('stop'),
  }
}

export function rightToRetry({ run, agent }: RunWithAgent): HeldRight {
  return {
    holdings: [...peopleOf(run, agent), ...run.toldIds].map(inPerson),
    otherwise: notYours('retry'),
  }
}

export function holds({ holdings, moderators }: HeldRight, me: Caller): boolean {
  return holdings.some(({ actorId }) => actorId === me.id) || Boolean(moderators && me.isModerator)
}

/** Locks the run that someone wants to stop or retry, but only if they may. */
export function lockRunTo(verb: 'stop' | 'retry', step: CallerStep, id: string): RunWithAgent {
  const found = peekAtRun(step, id)
  if (!found) throw notYours(verb)
  const agent = actorById(step, found.agentId)
  const rightTo = verb === 'stop' ? rightToStop : rightToRetry
  if (!holds(rightTo({ run: found, agent }), step.caller)) throw notYours(verb)
  const run = lockRun(step, found)
  aboutRun(step, run)
  return { run, agent }
}

/** The `subject` of a command that a run's listener sends. Its `load` must have `agentsRunSlice`. */
export function lockOwnRun(step: CallerStep, { id }: { id: string }): Run {
  const { copy, caller, commandLog } = step
  const run = copy.read(agentsRunSlice(caller.id, id))
  if (!run || !isOwnRun(caller, commandLog.authority.credentialId, run)) {
    throw notFound('run of yours', 'id')
  }
  aboutRun(step, run)
  commandLog.authority.runId = run.id
  return copy.adopt('Run', run)
}

/** The `load` of a command with which a listener ends its run. */
export function loadToEndOwnRun({ id }: { id: string }, { actorId }: Session): Slice<unknown>[] {
  return [openRunsSlice(actorId), agentsRunSlice(actorId, id)]
}
