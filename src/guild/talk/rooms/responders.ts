import { openDelegationsSlice } from '../../authority/delegations/delegation-store.js'
import { isInForce } from '../../authority/delegations/standing.js'
import { isMuted } from '../../inbox/room-rules.js'
import { indexTerms, queryTerms } from '../../kernel/search-terms.js'
import type { Step } from '../../kernel/step.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { asksForAnAnswer, isBareAcknowledgement } from './phrases.js'

// This file chooses who answers a person's message in a party when it mentions nobody.

/** A keyword was chosen for this room, so it counts for more than a capability. */
const KEYWORD_WEIGHT = 2

/** Until its delegations are loaded, an agent is taken to act, so that its inbox is locked in the same trip. */
function mayAct({ copy, now }: Step, { actor, actorId, onBehalfOfId }: Attendee): boolean {
  if (!onBehalfOfId) return true
  const open = copy.readOrAssume(openDelegationsSlice(actorId), undefined)
  if (!open) return true
  const delegation = open.find((each) => each.memberId === onBehalfOfId)
  return !!delegation && isInForce(delegation, [delegation.memberStatus, actor.status], now)
}

/**
 * Leaves out agents that are muted, suspended or paused, since waking one would leave the person
 * without an answer.
 */
export function agentsAbleToAnswer(step: Step, room: LockedRoom): Attendee[] {
  return room.attendees
    .filter(({ actor }) => actor.agent && actor.status !== 'SUSPENDED' && !isMuted(room, actor.id))
    .filter((agent) => mayAct(step, agent))
}

function bestMatches(room: LockedRoom, agents: Attendee[], terms: Set<string>): Attendee[] {
  const hits = (labels: readonly string[] = []): number =>
    labels.filter((label) => queryTerms(label).every((term) => terms.has(term))).length

  const settings = room.agents
  const scored = agents.map((agent) => {
    const keywords = settings.find((each) => each.agentId === agent.actorId)?.keywords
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

export function chooseResponders(step: Step, room: LockedRoom, text: string): Attendee[] {
  if (isBareAcknowledgement(text)) return []
  const agents = agentsAbleToAnswer(step, room)
  const terms = step.copy.once(`terms of ${text}`, () => indexTerms([text]))
  const matches = bestMatches(room, agents, new Set(terms))
  if (matches.length > 0 || !asksForAnAnswer(text)) return matches
  const responder = defaultResponder(room, agents)
  return responder ? [responder] : []
}
