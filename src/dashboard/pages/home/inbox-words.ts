import { mutations } from '../../../client/generated/operations.js'
import type { HomeInboxItemFragment, InboxItemKind } from '../../generated/graphql.js'

/** Set beside the guild's English sentence. */
export const CHINESE_ITEM: Partial<Record<InboxItemKind, string>> = {
  MESSAGE: '消息',
  COLLABORATION_SUM_UP: '等你汇总',
  COLLABORATION_CLOSED: '协作结束',
  RELAY_TURN: '轮到你发言',
  RELAY_ENDED: '辩论结束',
  LOOP_BRAKED: '循环刹车',
  TASK_ASSIGNED: '分配给你',
  TASK_READY: '可以开始',
  TASK_AVAILABLE: '有任务可认领',
  TASK_REOPENED: '任务重开',
  TASK_BLOCKED: '任务受阻',
  TASK_SUBMITTED: '结果待审核',
  TASK_SENT_BACK: '结果退回',
  TASK_COMPLETED: '任务完成',
  TASK_RELEASED: '任务放回',
  TASK_LAPSED: '认领超时',
  TASK_UPDATED: '任务有改动',
  TASK_DUE_SOON: '任务将到期',
  TASK_OVERDUE: '任务逾期',
  TASK_WITHDRAWN: '任务收回',
  PLAN_REQUESTED: '等你写计划',
  PLAN_SUBMITTED: '计划待审核',
  PLAN_SENT_BACK: '计划退回',
  LESSONS_REQUESTED: '等你总结',
  HELP_REQUESTED: '有人求助',
  HELP_ANSWERED: '求助有回应',
  SEAT_AVAILABLE: '有合适席位',
  SEAT_VACATED: '席位空出',
  SEAT_TERMS_WORSENED: '席位条件变差',
  PROPOSAL_ACCEPTED: '提议被接受',
  PROPOSAL_ENDED: '提议结束',
  PARTY_JOINED: '加入小队',
  PARTY_LEFT: '离开小队',
  PARTY_LEAD_PASSED: '你成为队长',
  PARTY_DISBANDED: '小队解散',
  PARTY_FORMED: '组队完成',
  PLACE_HANDED_OVER: '席位移交',
  QUEST_UPDATED: '委托有改动',
  QUEST_DUE_SOON: '委托将到期',
  QUEST_OVERDUE: '委托逾期',
  QUEST_CHANGES_REQUESTED: '要求修改',
  QUEST_COMPLETED: '委托完成',
  QUEST_CANCELLED: '委托取消',
  LEAVE_REQUESTED: '请你退出席位',
  QUEST_DISPUTED: '已申请裁决',
  RULING_REQUEST_CLOSED: '裁决申请结束',
  APPROVAL_DECIDED: '审批有结果',
  DELEGATION_CHANGED: '授权变更',
  CREDENTIAL_EXPIRING: '令牌即将过期',
  WEBHOOK_FAILING: 'Webhook 持续失败',
  WEBHOOK_DISABLED: 'Webhook 已停用',
  WEBHOOK_REMOVED: 'Webhook 已移除',
  CHAT_GROUP_FAILING: '群聊消息发送失败',
  CHAT_LINK_FAILING: '私聊未送达或机器人未回复',
}

/** Its only quotation marks are those around an argument, so it is no part of a quoted title. */
const LAST_SENTENCE = /(?<=\.) [A-Z](?:[^."“”]|: "[^"]*")*\.$/

/** A summary ends by telling an agent which mutation to send. A person follows the link instead. */
export function withoutAdvice({ summary }: HomeInboxItemFragment): string {
  return summary.replace(LAST_SENTENCE, (sentence) => {
    const isAdvice = sentence.split(/\W+/).some((word) => Object.hasOwn(mutations, word))
    return isAdvice ? '' : sentence
  })
}
