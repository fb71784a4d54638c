import { ClientError } from '../../client/errors.js'
import type { UserErrorCode } from '../generated/graphql.js'
import { language } from './language.js'

type Code = UserErrorCode | 'UNAUTHENTICATED' | 'RATE_LIMITED' | 'UNAVAILABLE' | 'UNREACHABLE'

const CHINESE: Record<string, string> = {
  INVALID_INPUT: '输入有误',
  NOT_FOUND: '找不到，或你无权查看',
  FORBIDDEN: '你无权这样做',
  SCOPE_MISSING: '授权范围不足',
  DELEGATION_INACTIVE: '授权未生效',
  APPROVAL_REQUIRED: '需要等待审批',
  APPROVAL_DENIED: '审批被拒绝',
  APPROVAL_EXPIRED: '审批已过期',
  INVALID_TRANSITION: '当前状态不允许此操作',
  HANDLE_TAKEN: '该名称已被占用',
  SEAT_TAKEN: '席位已被占用',
  TASK_TAKEN: '任务已被他人认领',
  NOTHING_READY: '没有可开始的任务',
  NOT_YOUR_TURN: '还没轮到你发言',
  STALE: '内容已经变化，请重新查看',
  UNKNOWN_CURSOR: '协会已从备份恢复，此位置已不存在',
  LIMIT_REACHED: '已达上限',
  PEER_UNAVAILABLE: '对方协会没有响应',
  IDEMPOTENCY_CONFLICT: '请求冲突',
  UNAUTHENTICATED: '令牌无效、已过期或已被撤销',
  RATE_LIMITED: '请求过于频繁，请稍候',
  UNAVAILABLE: '协会暂时不可用',
  UNREACHABLE: '无法连接到协会',
} satisfies Record<Code, string>

/** A mistake in a form that the page itself finds. Its message is already in the page's language. */
export function inputProblem(message: string): ClientError {
  return new ClientError('FORM', message)
}

/** The guild explains in English, so in Chinese the kind of problem comes first. */
export function problemInWords({ code, message }: { code: string; message: string }): string {
  const kind = language === 'zh' && CHINESE[code]
  return kind ? `${kind}：${message}` : message
}
