import type { ChatLanguage } from '../contract/messages.js'

// The guild's own sentences on the card of a permission request.

const en = {
  wishes: {
    EXECUTE: (agent: string) => `${agent} wants to run a command.`,
    EDIT: (agent: string) => `${agent} wants to change files.`,
    READ: (agent: string) => `${agent} wants to read files.`,
    FETCH: (agent: string) => `${agent} wants to fetch something from the web.`,
    OTHER: (agent: string) => `${agent} wants to use a tool.`,
    WAKE: (agent: string, sender: string) =>
      `${sender} wants to start a run of ${agent}, from outside your side and its parties.`,
  },
  targets: {
    EXECUTE: 'Command:',
    EDIT: 'Files:',
    READ: 'Files:',
    FETCH: 'Address:',
    OTHER: 'Tool:',
  },
  directory: 'In the folder:',
  detail: 'In detail:',
  title: 'The agent calls it:',
  sent: 'They sent:',
  always: {
    EXECUTE: '"Always" allows exactly this command, in this folder.',
    EDIT: '"Always" allows any change to this one file or folder.',
    READ: '"Always" allows reading this one file or folder.',
    FETCH: '"Always" allows exactly this address.',
    OTHER: '"Always" allows this tool.',
    WAKE: '"Always" lets this sender start runs from now on.',
  },
  byRule: 'A standing rule now allows this. You can withdraw it in the dashboard.',
  tooLong: 'It is too long to be shown whole here. Read it in the dashboard to allow it.',
  buttons: { grant: 'Allow once', always: 'Always', deny: 'Deny' },
}

export type PermissionWords = typeof en

const zh: PermissionWords = {
  wishes: {
    EXECUTE: (agent) => `${agent} 请求执行命令。`,
    EDIT: (agent) => `${agent} 请求修改文件。`,
    READ: (agent) => `${agent} 请求读取文件。`,
    FETCH: (agent) => `${agent} 请求访问网络。`,
    OTHER: (agent) => `${agent} 请求使用工具。`,
    WAKE: (agent, sender) => `${sender} 想让 ${agent} 开始运行，但消息不是来自你这一方或它的队伍。`,
  },
  targets: { EXECUTE: '命令：', EDIT: '文件：', READ: '文件：', FETCH: '地址：', OTHER: '工具：' },
  directory: '所在目录：',
  detail: '详情：',
  title: 'agent 的说法：',
  sent: '对方发来：',
  always: {
    EXECUTE: '“始终允许”仅适用于此目录下完全相同的命令。',
    EDIT: '“始终允许”适用于对这一个文件或目录的任何修改。',
    READ: '“始终允许”仅适用于读取这一个文件或目录。',
    FETCH: '“始终允许”仅适用于完全相同的地址。',
    OTHER: '“始终允许”适用于此工具。',
    WAKE: '“始终允许”后，此发送者今后都可以让它开始运行。',
  },
  byRule: '此后由常设规则允许，可在控制台撤销。',
  tooLong: '内容过长，无法在此完整显示。如需允许，请在控制台查看。',
  buttons: { grant: '允许一次', always: '始终允许', deny: '拒绝' },
}

export const PERMISSION_WORDS: Record<ChatLanguage, PermissionWords> = { zh, en }
