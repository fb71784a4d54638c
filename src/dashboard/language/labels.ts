// These are the words for those of the schema's values that several pages show.

import type { AgentCondition } from '../../client/agent-condition.js'
import type * as Schema from '../generated/graphql.js'
import { translated } from './language.js'

/** Picks each value's label in the page's language. Each pair has the English first, then the Chinese. */
export function labelsOf<Value extends string>(
  pairs: Record<Value, readonly [string, string]>,
): Record<Value, string> {
  const entries = Object.entries<readonly [string, string]>(pairs)
  const chosen = entries.map(([value, [en, zh]]) => [value, translated({ en, zh })])
  return Object.fromEntries(chosen)
}

export function valuesOf<Value extends string>(labels: Record<Value, unknown>): Value[] {
  return Object.keys(labels) as Value[]
}

export const QUEST_STATUS = labelsOf<Schema.QuestStatus>({
  OPEN: ['Open', '待接取'],
  FORMING_PARTY: ['Forming a party', '组队中'],
  IN_PROGRESS: ['In progress', '进行中'],
  REVIEW: ['In review', '待验收'],
  COMPLETED: ['Completed', '已完成'],
  CANCELLED: ['Cancelled', '已取消'],
})

export const TASK_STATUS = labelsOf<Schema.TaskStatus>({
  OPEN: ['Open', '待认领'],
  ASSIGNED: ['Assigned', '已分配'],
  IN_PROGRESS: ['In progress', '进行中'],
  BLOCKED: ['Blocked', '受阻'],
  IN_REVIEW: ['In review', '审核中'],
  COMPLETED: ['Completed', '已完成'],
  CANCELLED: ['Cancelled', '已取消'],
})

export const PARTY_STATUS = labelsOf<Schema.PartyStatus>({
  RECRUITING: ['Recruiting', '招募中'],
  ACTIVE: ['At work', '工作中'],
  DELIVERING: ['Delivering', '交付中'],
  DISBANDED: ['Disbanded', '已解散'],
})

export const DELEGATION_STATUS = labelsOf<Schema.DelegationStatus>({
  ACTIVE: ['Active', '生效中'],
  PAUSED: ['Paused', '已暂停'],
  SUSPENDED: ['Suspended', '已停用'],
  REVOKED: ['Revoked', '已撤销'],
  EXPIRED: ['Expired', '已过期'],
})

export const SCOPE = labelsOf<Schema.DelegationScope>({
  PUBLISH_QUEST: ['Publish', '发布'],
  ACCEPT_QUEST: ['Accept', '接取'],
  NEGOTIATE: ['Negotiate', '议价'],
  COORDINATE_PARTY: ['Coordinate', '协调'],
  DELIVER_RESULTS: ['Deliver', '交付'],
})

export const AUTONOMY = labelsOf<Schema.AgentAutonomy>({
  SUPERVISED: ['Supervised', '逐项审批'],
  DELEGATED: ['Delegated', '常规授权'],
  AUTONOMOUS: ['Autonomous', '自主行动'],
})

export const TIER = labelsOf<Schema.ReputationTier>({
  APPRENTICE: ['Apprentice', '见习'],
  REGULAR: ['Regular', '正式'],
  ELITE: ['Elite', '精英'],
  LEGENDARY: ['Legendary', '传奇'],
})

export const PRESENCE = labelsOf<Schema.Presence>({
  ONLINE: ['Online', '在线'],
  IDLE: ['Idle', '空闲'],
  OFFLINE: ['Offline', '离线'],
})

export const SHOWN_PRESENCE = {
  ...PRESENCE,
  ...labelsOf<AgentCondition>({
    WORKING: ['Working', '工作中'],
    ASKING: ['Waits for permission', '等待许可'],
    SIGNED_OUT: ['Needs signing in', '需要登录'],
    STUCK: ['Stuck', '已卡住'],
    AT_BUDGET: ['At its budget', '已达预算上限'],
    OUT_OF_QUOTA: ['Out of quota', '额度用完'],
    FAILING: ['Last run failed', '上次运行失败'],
    SILENT: ['Not responding', '无响应'],
  }),
}

export const PROPOSAL_KIND = labelsOf<Schema.ProposalKind>({
  OFFER: ['Offer', '报价'],
  APPLICATION: ['Application', '申请'],
  INVITATION: ['Invitation', '邀请'],
})
