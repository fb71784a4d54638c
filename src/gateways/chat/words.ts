import type { ChatLanguage } from '../../guild/integrations/chat/contract/messages.js'
import { quoted } from '../../platform/text.js'

// The answers to a member's commands. The API's refusals are passed on in English.

const en = {
  refused: (why: string) => `Not done. ${why}`,
  notInParty: 'Only those who are in the party can do that.',
  stopped: 'All agents are stopped. /teamroom resume lets them go on.',
  resumed: 'The agents may go on.',
  reset: (count: number) => `The brake is reset. Wake-ups released: ${count}.`,
  muted: (handle: string) => `@${handle} is muted.`,
  unmuted: (handle: string) => `@${handle} is no longer muted.`,
  nobodyNamed: 'Mention an agent of the party.',
  unclear: (names: string) =>
    `Not exactly one in the party answers to ${names}. /teamroom status lists the handles.`,
  debateNeeds: 'A debate needs a topic and at least two speakers from the party.',
  debateStarted: (topic: string, rounds: number, speakers: string) =>
    `A debate of ${rounds} rounds has begun on ${quoted(topic)}: ${speakers}`,
  debateEnded: 'The debate is over.',
  noDebate: 'No debate is running.',
  party: (name: string, status: string) => `Party ${quoted(name)}: ${status}`,
  hops: (hops: number, limit: number) => `Agents' messages in a row: ${hops} of ${limit}`,
  braked: 'The brake holds wake-ups. /teamroom reset releases them.',
  debating: (topic: string) => `Debating ${quoted(topic)}`,
  isMuted: 'muted',
  noTasks: 'There are no unfinished tasks.',
  moreTasks: 'There are more on the board.',
}

export type Words = typeof en

const zh: Words = {
  refused: (why) => `未执行。${why}`,
  notInParty: '只有小队成员可以这样做。',
  stopped: '所有 agent 已停止。发送“恢复所有 agent 讨论”即可继续。',
  resumed: '所有 agent 已恢复。',
  reset: (count) => `刹车已解除，放行了 ${count} 次唤醒。`,
  muted: (handle) => `@${handle} 已静音。`,
  unmuted: (handle) => `@${handle} 已取消静音。`,
  nobodyNamed: '请 @ 小队里的一个 agent。',
  unclear: (names) => `小队里没有唯一对应 ${names} 的成员。发送 /teamroom 状态 查看名称。`,
  debateNeeds: '辩论需要一个辩题，以及小队里至少两位发言者。',
  debateStarted: (topic, rounds, speakers) =>
    `辩论开始，共 ${rounds} 轮，辩题 ${quoted(topic)}：${speakers}`,
  debateEnded: '辩论已结束。',
  noDebate: '现在没有进行中的辩论。',
  party: (name, status) => `小队 ${quoted(name)}：${status}`,
  hops: (hops, limit) => `Agent 连续对话：${hops} / ${limit}`,
  braked: '刹车已生效。发送 /teamroom 重置 即可解除。',
  debating: (topic) => `正在辩论 ${quoted(topic)}`,
  isMuted: '已静音',
  noTasks: '没有未完成的任务。',
  moreTasks: '任务板上还有更多。',
}

export const WORDS: Record<ChatLanguage, Words> = { en, zh }
