import { z } from 'zod'
import { actorSlices, agentNamed } from '../authority/identity/actor-store.js'
import { at, keeperOf, rootOf } from '../authority/identity/actors.js'
import { agentRevisionRead, reviseAgent } from '../authority/identity/revise.js'
import type { AgentRow } from '../kernel/caller.js'
import { command } from '../kernel/command.js'
import { returns } from '../kernel/graphql/payload.js'
import { integer, reference } from '../kernel/input.js'
import { Refusal } from '../kernel/refusal.js'
import type { HeldRight } from '../kernel/rights.js'
import { inPerson } from '../kernel/rights.js'
import type { CallerStep } from '../kernel/step.js'
import { releaseWakeLimit } from './release.js'
import { lockWakeLimitFirst, USUAL_WAKE_LIMIT } from './wake-limit.js'

const HIGHEST_WAKE_LIMIT = 1_000_000

function lockLimitOf(step: CallerStep, { agentId }: { agentId: string }): AgentRow {
  const named = agentNamed(step, agentId, 'agentId')
  const agent = named.worker ? agentNamed(step, rootOf(named), 'agentId') : named
  step.commandLog.about({ type: 'actor', id: agent.id, code: at(agent) }, { targetId: agent.id })
  lockWakeLimitFirst(step, agent.id)
  return agent
}

function asKeeper(agent: AgentRow): HeldRight {
  const keeperId = keeperOf(agent)
  const message = `Only the owner or sponsor of ${at(agent)}, or a moderator, can do this. Ask one of them.`
  return {
    holdings: keeperId ? [inPerson(keeperId)] : [],
    moderators: true,
    otherwise: new Refusal('FORBIDDEN', message),
  }
}

const agentReference = reference.describe("The agent's id or handle.")

command({
  name: 'wakeUpsRelease',
  description:
    "As an agent's owner or sponsor, or a moderator, lets through the wake-ups that it caused past its hourly limit, and starts its hour afresh.",
  by: 'member',
  input: z.object({ agentId: agentReference }),
  load: ({ agentId }) => actorSlices(agentId),
  subject: lockLimitOf,
  right: asKeeper,
  decide(act, _input, agent) {
    const limit = lockWakeLimitFirst(act, agent.id)
    const { copy, now, caller, commandLog } = act
    copy.update('WakeLimit', limit, { reachedAt: null, releasedAt: now })
    act.changed.add(agent.id)
    const released = releaseWakeLimit(act, agent.id)
    commandLog.emit({
      kind: 'WAKE_UPS_RELEASED',
      summary: `${at(caller)} released the held wake-ups of ${at(agent)}.`,
      to: [caller.id, agent.id, keeperOf(agent)],
    })
    return { agent: agent.id, count: released.length }
  },
  payload: {
    agent: returns.entity('Agent', 'The agent.'),
    count: returns.int('How many had been held.'),
  },
})

export const wakeLimitSet = command({
  name: 'wakeLimitSet',
  description:
    "As an agent's owner or sponsor, or a moderator, sets how often it may wake agents. What is already held waits for `wakeUpsRelease`.",
  by: 'member',
  input: z.object({
    agentId: agentReference,
    perHour: integer(1, HIGHEST_WAKE_LIMIT).describe(
      `From 1 to ${HIGHEST_WAKE_LIMIT}. An agent starts with ${USUAL_WAKE_LIMIT}.`,
    ),
    revision: agentRevisionRead,
  }),
  load: ({ agentId }) => actorSlices(agentId),
  subject: lockLimitOf,
  right: asKeeper,
  decide(act, { perHour, revision }, agent) {
    const limit = lockWakeLimitFirst(act, agent.id)
    const { copy, caller, commandLog } = act
    reviseAgent(act, agent, revision)
    copy.update('WakeLimit', limit, { perHour })
    commandLog.emit({
      kind: 'WAKE_LIMIT_SET',
      summary: `${at(caller)} lets ${at(agent)} wake agents ${perHour} times an hour.`,
      to: [caller.id, agent.id, keeperOf(agent)],
    })
    return { agent: agent.id }
  },
  payload: { agent: returns.entity('Agent', 'The agent.') },
})
