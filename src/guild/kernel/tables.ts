import type * as models from '../../platform/database/models.js'
import { Prisma } from '../../platform/database/models.js'
import { insertion, table } from '../../platform/database/rows.js'

// These are the shapes of the tables whose whole rows hand-written statements read.

export const actorRow = table<models.Actor>(Prisma.ActorScalarFieldEnum, {
  badges: 'list',
  joinedAt: 'time',
})

export const memberRow = table<models.Member>(Prisma.MemberScalarFieldEnum, {
  specialties: 'list',
  claimedAt: 'time',
})

export const agentRow = table<models.Agent>(Prisma.AgentScalarFieldEnum, { capabilities: 'list' })

export const workerRow = table<models.Worker>(Prisma.WorkerScalarFieldEnum, {
  chain: 'list',
  scopes: 'list',
  partyIds: 'list',
  taskIds: 'list',
  withinPartyIds: 'list',
  delegationIds: 'list',
  createdAt: 'time',
  expiresAt: 'time',
  endedAt: 'time',
})

export const credentialRow = table<models.Credential>(Prisma.CredentialScalarFieldEnum, {
  passportScopes: 'list',
  agreedByIds: 'list',
  createdAt: 'time',
  expiresAt: 'time',
  revokedAt: 'time',
  signedOutAt: 'time',
})

export const delegationRow = table<models.Delegation>(Prisma.DelegationScalarFieldEnum, {
  scopes: 'list',
  expiresAt: 'time',
  maxRewardAmount: 'decimal',
  createdAt: 'time',
})

export const inspectionRow = table<models.Inspection>(Prisma.InspectionScalarFieldEnum, {
  expiresAt: 'time',
})

export const questRow = table<models.Quest>(Prisma.QuestScalarFieldEnum, {
  rewardAmount: 'decimal',
  deadline: 'time',
  tags: 'list',
  trustRequirements: 'list',
  createdAt: 'time',
  startedAt: 'time',
  deliveredAt: 'time',
  endedAt: 'time',
})

export const roleRow = table<models.QuestRole>(Prisma.QuestRoleScalarFieldEnum, { skills: 'list' })

export const seatRow = table<models.Seat>(Prisma.SeatScalarFieldEnum, {
  rewardAmount: 'decimal',
  takenAt: 'time',
  agreedAmount: 'decimal',
  agreedDeadline: 'time',
})

export const partyRow = table<models.Party>(Prisma.PartyScalarFieldEnum, {
  createdAt: 'time',
  lookingFor: 'list',
  requiredSkills: 'list',
})

export const rosterRow = table<models.PartyMember>(Prisma.PartyMemberScalarFieldEnum, {
  joinedAt: 'time',
  leftAt: 'time',
})

export const taskRow = table<models.Task>(Prisma.TaskScalarFieldEnum, {
  ancestorIds: 'list',
  leaseExpiresAt: 'time',
  deadline: 'time',
  remindAt: 'time',
  closedAt: 'time',
  createdAt: 'time',
  updatedAt: 'time',
})

export const roomRow = table<models.Room>(Prisma.RoomScalarFieldEnum, {
  readerIds: 'list',
  brakedAt: 'time',
})

export const roomAgentRow = table<models.RoomAgent>(Prisma.RoomAgentScalarFieldEnum, {
  keywords: 'list',
})

export const messageRow = table<models.Message>(Prisma.MessageScalarFieldEnum, {
  mentionIds: 'list',
  sentAt: 'time',
  redactedAt: 'time',
})

export const inboxItemRow = table<models.InboxItem>(Prisma.InboxItemScalarFieldEnum, {
  position: 'bigint',
  holds: 'list',
  createdAt: 'time',
  deliveredAt: 'time',
  seenAt: 'time',
  acknowledgedAt: 'time',
  withdrawnAt: 'time',
})

export const relayRow = table<models.Relay>(Prisma.RelayScalarFieldEnum, {
  turnEndsAt: 'time',
  createdAt: 'time',
  endedAt: 'time',
})

export const turnRow = table<models.RelayTurn>(Prisma.RelayTurnScalarFieldEnum, {})

export const collaborationRow = table<models.Collaboration>(Prisma.CollaborationScalarFieldEnum, {
  agentIds: 'list',
  awaitedIds: 'list',
  answeredIds: 'list',
  dueAt: 'time',
  createdAt: 'time',
})

/** Inserts inbox items. The position is left out, so that its sequence supplies it. */
export const inboxItemsFrom = insertion<models.InboxItem>(
  'inbox_items',
  Object.values(Prisma.InboxItemScalarFieldEnum).filter((field) => field !== 'position'),
)
