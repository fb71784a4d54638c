import type { Prisma } from '../../platform/database/models.js'
import type { InboxKind } from './kinds.js'
import { WAKE_LIMIT_CAUSE } from './wake-limit.js'

const DECISION_KINDS: InboxKind[] = [
  'APPROVAL_REQUESTED',
  'QUEST_DELIVERED',
  'RULING_REQUESTED',
  'TASK_ESCALATED',
  'INVITATION_RECEIVED',
  'APPLICATION_RECEIVED',
  'OFFER_RECEIVED',
]

/**
 * Filters for the items that ask a person to decide something. The notice of a brake in someone
 * else's room names no room and is only news, so it is not among them.
 */
export const ASKS_FOR_DECISION: Prisma.InboxItemWhereInput[] = [
  { kind: { in: DECISION_KINDS } },
  { kind: 'LOOP_BRAKED', roomId: { not: null } },
  { kind: 'LOOP_BRAKED', cause: { endsWith: WAKE_LIMIT_CAUSE } },
]
