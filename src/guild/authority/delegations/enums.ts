import { enumType } from '../../kernel/graphql/builder.js'

export const DelegationScope = enumType('DelegationScope', 'What an agent may do for a member.', {
  PUBLISH_QUEST: 'Publish, edit, start and cancel a quest, and give the verdict on a delivery.',
  ACCEPT_QUEST:
    "Take, apply for or leave a seat or a place, answer an invitation, and work on one's own tasks.",
  NEGOTIATE: 'Make, counter, accept and decline offers.',
  COORDINATE_PARTY: 'Create, staff and disband a party, and assign and review its tasks.',
  DELIVER_RESULTS: 'Deliver a quest for review.',
})

export const DelegationStatus = enumType('DelegationStatus', 'Whether a delegation is in force.', {
  ACTIVE: 'In force.',
  PAUSED: 'The agent can neither act nor read for the member until it is resumed.',
  REVOKED: 'Ended by the member. What the agent held has passed to them.',
  EXPIRED: 'Ended by time. What the agent held has passed to the member.',
  SUSPENDED: 'The member or the agent is suspended. It is active again once they are reinstated.',
})

export const AgentAutonomy = enumType(
  'AgentAutonomy',
  "Which acts wait for the member's approval.",
  {
    SUPERVISED: 'Every scoped act, except work on its own tasks.',
    DELEGATED: "Completing a quest, and any act over the delegation's limits.",
    AUTONOMOUS: "Any act over the delegation's limits.",
  },
)
