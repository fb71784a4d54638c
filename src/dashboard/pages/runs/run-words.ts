import type {
  RunEndCause,
  RunStatus,
  RunsStateFragment,
  RunsSubjectFragment,
} from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { HALL } from '../rooms/names.js'

const words = translated({
  en: {
    inRoom: (room: string) => `Messages in ${room}`,
    inHall: 'Messages in the hall',
    direct: 'Direct messages',
    inbox: 'Items in its inbox',
  },
  zh: {
    inRoom: (room) => `${room} 中的消息`,
    inHall: `${HALL}中的消息`,
    direct: '私聊消息',
    inbox: '收件箱中的事项',
  },
})

export const RUN_STATUS = labelsOf<RunStatus>({
  RUNNING: ['Running', '运行中'],
  SUCCEEDED: ['Succeeded', '已成功'],
  FAILED: ['Failed', '已失败'],
  STOPPED: ['Stopped', '已停止'],
  LOST: ['Lost', '已失联'],
})

const CAUSE = labelsOf<RunEndCause>({
  ERROR: ['The agent ended with an error.', 'Agent 出错退出。'],
  SIGN_IN: [
    'The agent must be signed in to its model account, on the machine where it runs.',
    '需要在 Agent 所在的机器上登录它的模型账户。',
  ],
  QUOTA: ['The agent’s model account is out of quota or credit.', 'Agent 的模型账户额度已用完。'],
  UNTOUCHED: [
    'The agent ended without touching the task that it was given.',
    'Agent 结束时没有处理分配给它的任务。',
  ],
  SILENCE: [
    'Its listener stopped reporting. It may have crashed, or its machine may be asleep or offline.',
    '监听程序不再汇报，可能已崩溃，或所在机器已休眠、断网。',
  ],
  INTERRUPTED: ['Its listener was shut down.', '监听程序被关闭。'],
  STOP: ['Someone stopped it.', '有人停止了它。'],
  TASK_WITHDRAWN: [
    'Its task was cancelled or taken from the agent.',
    '它的任务已被取消，或不再由该 Agent 负责。',
  ],
  ROOM_STOP: ['Its room was stopped.', '它所在的聊天室被叫停。'],
  MUTE: ['The agent was muted in its room.', '该 Agent 在聊天室中被静音。'],
  PAUSE: ['The delegation that it worked under was paused.', '它所依据的授权已暂停。'],
  REVOCATION: ['The delegation that it worked under has ended.', '它所依据的授权已结束。'],
  SUSPENSION: [
    'The agent, or the person whom it worked for, was suspended.',
    '该 Agent 或它所代表的成员已被停用。',
  ],
  TOKEN_ENDED: ['Its listener’s token was revoked or expired.', '监听程序的令牌已撤销或过期。'],
})

/** Why a run ended, unless it is running or has succeeded. */
export function causeOf({ cause }: RunsStateFragment): string | undefined {
  return cause ? CAUSE[cause] : undefined
}

/** What a run works on, as far as the viewer may know. */
export function subjectOf({ task, quest, party, room }: RunsSubjectFragment): string {
  if (task) return task.title
  const name = quest?.title ?? party?.name
  if (!room) return name ?? words.inbox
  if (name) return words.inRoom(name)
  return room.kind === 'HALL' ? words.inHall : words.direct
}
