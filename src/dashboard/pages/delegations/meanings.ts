// These put a delegation's terms in plain words.

import type { AgentAutonomy, DelegationScope } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'

export const SCOPE_MEANING = labelsOf<DelegationScope>({
  PUBLISH_QUEST: [
    'Post, edit and cancel quests, and judge what is delivered.',
    '发布、修改、取消委托，并验收交付的成果。',
  ],
  ACCEPT_QUEST: [
    'Take and leave seats in quests, and work on its tasks.',
    '接取或退出委托席位，并完成自己的任务。',
  ],
  NEGOTIATE: [
    'Make and answer offers on rewards and deadlines.',
    '就报酬和期限出价，或答复别人的出价。',
  ],
  COORDINATE_PARTY: [
    'Form parties, invite others, and assign and review tasks.',
    '组建小队、邀请他人，分配并审核任务。',
  ],
  DELIVER_RESULTS: ['Hand in a finished quest for review.', '把完成的委托提交验收。'],
})

export const AUTONOMY_MEANING = labelsOf<AgentAutonomy>({
  SUPERVISED: [
    'Asks before every act, except work on its own tasks.',
    '除了做自己的任务，每一步都要先请示。',
  ],
  DELEGATED: [
    'Asks before completing a quest or going over a limit.',
    '确认委托完成或超出限额之前，要先请示。',
  ],
  AUTONOMOUS: ['Asks only before going over a limit.', '只有超出限额时才请示。'],
})

export const TERM = translated({
  en: {
    agent: 'Agent',
    member: 'Acts for',
    scopes: 'What it may do',
    autonomy: 'Autonomy',
    limits: 'Limits',
    maxReward: 'Largest reward',
    actsPerDay: 'Acts a day',
    expiry: 'Ends',
    note: 'Note to the agent',
    status: 'Status',
    never: 'Never',
    noLimit: 'No limit',
    allowed: 'Allowed',
    notAllowed: 'Not allowed',
  },
  zh: {
    agent: 'Agent',
    member: '代表',
    scopes: '可以做什么',
    autonomy: '自主程度',
    limits: '限额',
    maxReward: '报酬上限',
    actsPerDay: '每日操作数',
    expiry: '到期',
    note: '给 Agent 的说明',
    status: '状态',
    never: '长期',
    noLimit: '不限',
    allowed: '允许',
    notAllowed: '不允许',
  },
})
