import type { ReactNode } from 'react'
import type { PermissionKind, PermissionsRuleTermsFragment } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ExactText } from '../../ui/exact-text.js'
import { ExactBlock } from './exact-block.js'
import styles from './permissions.module.css'

const words = translated({
  en: {
    folder: 'In the folder',
    noFolder: 'Only when it names no folder',
    anyone: 'Be woken by anyone',
  },
  zh: { folder: '所在文件夹', noFolder: '仅限未指明文件夹的请求', anyone: '可被任何人唤醒' },
})

const EXACT = labelsOf<PermissionKind>({
  EXECUTE: ['Run exactly this command', '运行与此完全相同的命令'],
  EDIT: ['Edit this file', '修改此文件'],
  READ: ['Read this file', '读取此文件'],
  FETCH: ['Fetch exactly this address', '访问与此完全相同的网址'],
  OTHER: ['Use this tool, with any input', '使用此工具（不限输入）'],
  WAKE: ['Be woken by', '可被此人唤醒'],
})

const PREFIX: Partial<Record<PermissionKind, string>> = labelsOf({
  EXECUTE: ['Run this command, with any further plain arguments', '运行此命令（可带任意普通参数）'],
  EDIT: [
    'Edit any file in this folder, except hidden ones',
    '修改此文件夹下除隐藏文件外的任何文件',
  ],
  READ: [
    'Read any file in this folder, except hidden ones',
    '读取此文件夹下除隐藏文件外的任何文件',
  ],
  FETCH: ['Fetch any address under', '访问此网址之下的任何网址'],
})

export function Folder({ path }: { path: string }): ReactNode {
  return (
    <p>
      <span className="muted">{words.folder}</span>{' '}
      <code className={styles.folder}>
        <ExactText text={path} />
      </code>
    </p>
  )
}

/** Says what a standing rule lets the agent do without asking. */
export function RuleTerms({ rule }: { rule: PermissionsRuleTermsFragment }): ReactNode {
  const { kind, pattern, isPrefix, directory } = rule
  if (kind === 'WAKE' && pattern === '*') return <p className="strong">{words.anyone}</p>
  return (
    <div className={styles.terms}>
      <p className="strong">{(isPrefix && PREFIX[kind]) || EXACT[kind]}</p>
      <ExactBlock text={pattern} />
      {directory && <Folder path={directory} />}
      {!directory && kind === 'EXECUTE' && <p className="muted">{words.noFolder}</p>}
    </div>
  )
}
