import type { PermissionKind } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'

export const WAITS_FOR_PERMISSION = translated({ en: 'Waits for permission', zh: '等待许可' })

/** A request is headed by these words, since an agent could give a harmless title to a harmful request. */
export const ASKED = labelsOf<PermissionKind>({
  EXECUTE: ['Run a command', '运行命令'],
  EDIT: ['Edit files', '修改文件'],
  READ: ['Read files', '读取文件'],
  FETCH: ['Fetch an address', '访问网址'],
  OTHER: ['Use a tool', '使用工具'],
  WAKE: ['Let a stranger start a run', '让陌生人发起运行'],
})
