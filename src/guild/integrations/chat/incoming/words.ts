import { quoted } from '../../../../platform/text.js'
import { BINDER_HALTED } from '../authority.js'
import type { ChatLanguage } from '../contract/messages.js'
import { MEMORY_MINUTES } from './arrivals.js'

// The bridge's answers to what was typed. A command's refusals and warnings are passed on in English.

const en = {
  help: [
    '/teamroom status: who is here, and the state of the room',
    '/teamroom tasks: the unfinished tasks',
    '/teamroom stop, /teamroom resume: stop all agents, or let them go on',
    '/teamroom mute @agent, /teamroom unmute @agent',
    '/teamroom reset: release the brake',
    '/teamroom debate TOPIC @one @other, /teamroom end: start or end a debate',
    '/teamroom link CODE: act as your member. Get a code with "guild chat link"',
    '/teamroom bind CODE: bind this group to a party. Get a code with "guild chat bind"',
  ].join('\n'),
  unknown: 'That is no command. /teamroom help lists them.',
  halted: BINDER_HALTED,
  notBound:
    'This group is bound to no party. Its leader gets a code with "guild chat bind", to type here as /teamroom bind CODE.',
  onlyInGroup: 'That works only in a group. Here you can type /teamroom link CODE.',
  notLinked:
    'Only linked members can do that. Get a code with "guild chat link", and send me /teamroom link CODE.',
  notForBots: 'A bot cannot give commands.',
  codeMissing: 'The code is missing. Type it after the command.',
  codeWrong: 'That code is wrong, used or expired. Make a new one.',
  codeStray:
    'That message holds a code, so it was not passed on. Type /teamroom link CODE or /teamroom bind CODE.',
  codeVoided: 'The group has seen the code, so it no longer works. Make a new one.',
  tooManyCodes: `Too many wrong codes. Try again in ${MEMORY_MINUTES} minutes.`,
  bound: (party: string) => `This group is now bound to the party ${quoted(party)}.`,
  linked: (name: string, handle: string) => `${quoted(name)} is now linked to @${handle}.`,
  refused: (why: string) => `Not done. ${why}`,
  notPassedOn: (name: string, why: string) =>
    `The message from ${quoted(name)} was not passed on. ${why}`,
  tooLong: (most: number) => `It is longer than ${most} characters. Send it in parts.`,
  aboutMessage: (name: string) => `About the message from ${quoted(name)}:`,
  unknownButton: 'The guild does not know this button.',
  granted: 'Granted.',
  denied: 'Denied.',
}

const zh: typeof en = {
  help: [
    '/teamroom 状态：成员和房间状态',
    '/teamroom 任务：未完成的任务',
    '停止所有 agent 讨论、恢复所有 agent 讨论',
    '静音 @agent、取消静音 @agent',
    '/teamroom 重置：解除刹车',
    '请辩论：辩题 @甲 @乙、辩论结束',
    '/teamroom link 代码：关联你的成员身份，代码用 "guild chat link" 获取',
    '/teamroom bind 代码：把本群绑定到小队，代码用 "guild chat bind" 获取',
  ].join('\n'),
  unknown: '没有这个命令。发送 /teamroom 帮助 查看全部命令。',
  halted:
    '绑定本群的人目前不能代表小队行事，消息暂不互通。其权限恢复后即自动恢复，队长也可以解绑后重新绑定。',
  notBound:
    '本群还没有绑定小队。请队长用 "guild chat bind" 获取代码，再在群里发送 /teamroom bind 代码。',
  onlyInGroup: '这只能在群里使用。在这里可以发送 /teamroom link 代码。',
  notLinked:
    '只有已关联的成员可以这样做。请用 "guild chat link" 获取代码，再私聊我发送 /teamroom link 代码。',
  notForBots: '机器人不能下命令。',
  codeMissing: '缺少代码，请写在命令后面。',
  codeWrong: '代码有误、已用过或已过期，请重新获取。',
  codeStray: '这条消息含有代码，所以没有转发。请发送 /teamroom link 代码 或 /teamroom bind 代码。',
  codeVoided: '群里已经看到这个代码，它已作废，请重新获取。',
  tooManyCodes: `错误次数过多，请 ${MEMORY_MINUTES} 分钟后再试。`,
  bound: (party) => `本群已绑定到小队 ${quoted(party)}。`,
  linked: (name, handle) => `${quoted(name)} 已关联到 @${handle}。`,
  refused: (why) => `未执行。${why}`,
  notPassedOn: (name, why) => `${quoted(name)} 的消息没有转发。${why}`,
  tooLong: (most) => `它超过了 ${most} 个字符，请分开发送。`,
  aboutMessage: (name) => `关于 ${quoted(name)} 的消息：`,
  unknownButton: '无法识别这个按钮。',
  granted: '已批准。',
  denied: '已拒绝。',
}

export type IncomingWords = typeof en
export const WORDS: Record<ChatLanguage, IncomingWords> = { en, zh }

export function languageOf(text: string): ChatLanguage {
  return /\p{sc=Han}/u.test(text) ? 'zh' : 'en'
}
