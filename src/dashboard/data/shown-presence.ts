import {
  type AgentCondition,
  type AgentRuns,
  conditionsOf,
  SETBACKS,
} from '../../client/agent-condition.js'
import type { Presence } from '../generated/graphql.js'

export type ShownPresence = Presence | AgentCondition

/** Work that is parked still needs someone after its agent has gone, but what passes by itself does not. */
export function shownPresence(presence: Presence, agent: AgentRuns): ShownPresence {
  const [condition] = conditionsOf(agent)
  if (!condition) return presence
  const passes = condition === 'AT_BUDGET' || SETBACKS.includes(condition)
  return passes && presence === 'OFFLINE' ? presence : condition
}
