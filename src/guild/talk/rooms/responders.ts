import { whereInForce } from '../../authority/delegations/standing.js'
import { isMuted } from '../../inbox/wake.js'
import type { Step } from '../../kernel/command.js'
import { indexTerms, queryTerms } from '../../kernel/search-terms.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { asksForAnAnswer, isBareAcknowledgement } from './phrases.js'

// This file chooses who answers a person's message in a party when it mentions nobody.

/** A keyword was chosen for this room, so it counts for more than a capability. */
const KEYWORD_WEIGHT = 2

/**
 * Leaves out agents that are muted, suspended or paused, since waking one would leave the person
 * without an answer.
 */
export async function agentsAbleToAnswer({ tx, now }: Step, room: LockedRoom): Promise<Attendee[]> {
  const agents = room.attendees.filter(
    ({ actor }) => actor.agent && actor.status !== 'SUSPENDED' && !isMuted(room, actor.id),
  )
  const active = await tx.delegation.findMany({
    where: { agentId: { in: agents.map((each) => each.actorId) }, ...whereInForce(now) },
  })
  return agents.filter(
    ({ actorId, onBehalfOfId }) =>
      !onBehalfOfId ||
      active.some((each) => each.agentId === actorId && each.memberId === onBehalfOfId),
  )
}

function bestMatches(room: LockedRoom, agents: Attendee[], text: string): Attendee[] {
  const terms = new Set(indexTerms([text]))
  const hits = (labels: readonly string[] = []): number =>
    labels.filter((label) => queryTerms(label).every((term) => terms.has(term))).length

  const scored = agents.map((agent) => {
    const keywords = room.agents.find((each) => each.agentId === agent.actorId)?.keywords
    return { agent, score: KEYWORD_WEIGHT * hits(keywords) + hits(agent.actor.agent?.capabilities) }
  })
  return scored
    .filter(({ score }) => score > 0)
    .toSorted((one, other) => other.score - one.score)
    .slice(0, room.maxResponders)
    .map(({ agent }) => agent)
}

/**
 * Returns the agent that was chosen for the room, or else the leader, or else the agent that has
 * been there longest.
 */
function defaultResponder(room: LockedRoom, agents: Attendee[]): Attendee | undefined {
  const among = (id: string | null | undefined): Attendee | undefined =>
    agents.find((agent) => agent.actorId === id)
  return among(room.defaultResponderId) ?? among(room.party?.leaderId) ?? agents[0]
}

export async function chooseResponders(
  step: Step,
  room: LockedRoom,
  text: string,
): Promise<Attendee[]> {
  if (isBareAcknowledgement(text)) return []
  const agents = await agentsAbleToAnswer(step, room)
  const matches = bestMatches(room, agents, text)
  if (matches.length > 0 || !asksForAnAnswer(text)) return matches
  const responder = defaultResponder(room, agents)
  return responder ? [responder] : []
}
