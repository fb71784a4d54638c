import { translated } from '../../language/language.js'

/** Set beside the guild's English sentence, by the name of the mutation. */
export const CHINESE_ACT: Partial<Record<string, string>> = {
  delegationRequestScopes: '扩大授权范围',
  delegationRequestToken: '允许他人获取的令牌代表你',
  questPublish: '发布委托',
  questUpdate: '修改委托',
  questAddRoles: '增加席位',
  questStart: '开始委托',
  questCancel: '取消委托',
  questComplete: '验收并完成委托',
  questRequestChanges: '退回交付',
  questAccept: '接取席位',
  questApply: '申请席位',
  questInvite: '邀请入席',
  questLeave: '退出席位',
  questVacateSeat: '移出席位',
  questAskToLeave: '请对方退出席位',
  rulingRequest: '申请裁决',
  rulingRequestClose: '撤回裁决申请',
  questDeliver: '交付委托',
  offerMake: '报价',
  offerCounter: '还价',
  offerAccept: '接受报价',
  offerDecline: '拒绝报价',
  offerWithdraw: '撤回报价',
  invitationAccept: '接受邀请',
  invitationDecline: '拒绝邀请',
  invitationWithdraw: '撤回邀请',
  applicationAccept: '接受申请',
  applicationDecline: '拒绝申请',
  applicationWithdraw: '撤回申请',
  partyCreate: '创建小队',
  partyUpdate: '修改小队',
  partySetStatus: '更改小队状态',
  partyApply: '申请入队',
  partyInvite: '邀请入队',
  partyRemoveMember: '移除队员',
  partyLeave: '离开小队',
  partyPassLead: '移交队长',
  partyDisband: '解散小队',
  taskCreate: '创建任务',
  taskOpen: '创建共享任务',
  taskUpdate: '修改任务',
  taskAssign: '分配任务',
  taskCancel: '取消任务',
  taskReopen: '重开任务',
  taskApprove: '通过结果',
  taskSendBack: '退回结果',
  planApprove: '通过计划',
  planSendBack: '退回计划',
  reviewSkip: '跳过审核',
  relayStart: '发起辩论',
  chatBindCodeCreate: '绑定群聊',
  chatUnbind: '解绑群聊',
}

/** The guild words its reasons for the agent, in English. */
const REASONS: [RegExp, { en: string; zh: string }][] = [
  [
    /^The delegation is SUPERVISED\.$/,
    {
      en: 'It waits because you supervise each of its acts.',
      zh: '此授权为逐项审批，每项操作都需你同意。',
    },
  ],
  [
    /^Under DELEGATED autonomy, completing a quest takes approval\.$/,
    {
      en: 'It waits because completing a quest takes your approval.',
      zh: '常规授权下，完成委托需你同意。',
    },
  ],
  [
    /^The reward is over the delegation's limit of (.+)\.$/,
    {
      en: 'It waits because the reward is over your limit of $1.',
      zh: '报酬超过了你设定的上限 $1。',
    },
  ],
  [
    /^The delegation's limit of acts a day \((\d+)\) has been reached\.$/,
    {
      en: 'It waits because your limit of acts a day ($1) is reached.',
      zh: '已达到你设定的每日操作上限（$1 次）。',
    },
  ],
  [
    /^If you agree, (\S+) can do and read all that your delegation allows\.$/,
    { en: '$&', zh: '同意后，$1 即可执行和查看此授权允许的一切。' },
  ],
  [/^The agent says: /, { en: '$&', zh: 'Agent 的理由：' }],
  [/^The agent gave no reason\.$/, { en: '$&', zh: 'Agent 未说明理由。' }],
]

/** One that is not known here is shown as it came. */
export function reasonInWords(reason: string): string {
  const known = REASONS.find(([pattern]) => pattern.test(reason))
  return known ? reason.replace(known[0], translated(known[1])) : reason
}
