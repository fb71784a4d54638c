import {
  Brain,
  CircleAlert,
  CornerDownRight,
  FileDiff,
  Inbox,
  Info,
  type LucideIcon,
  MessageSquare,
  Terminal,
  Wrench,
} from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { withoutColours } from '../../../client/transcript-text.js'
import type { RunEntryKind, RunsEntryFragment } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { locale } from '../../language/language.js'
import { ExactText } from '../../ui/exact-text.js'
import { Diff } from './diff.js'
import { Excerpt } from './excerpt.js'
import styles from './transcript.module.css'

const KIND = labelsOf<RunEntryKind>({
  PROMPT: ['Prompt', '提示词'],
  MESSAGE: ['Message', '消息'],
  THOUGHT: ['Thought', '思考'],
  TOOL_CALL: ['Tool call', '调用工具'],
  TOOL_RESULT: ['Tool result', '工具结果'],
  DIFF: ['Diff', '文件改动'],
  OUTPUT: ['Output', '输出'],
  ERROR: ['Error', '错误'],
  NOTE: ['Note', '备注'],
})

const ICON: Record<RunEntryKind, LucideIcon> = {
  PROMPT: Inbox,
  MESSAGE: MessageSquare,
  THOUGHT: Brain,
  TOOL_CALL: Wrench,
  TOOL_RESULT: CornerDownRight,
  DIFF: FileDiff,
  OUTPUT: Terminal,
  ERROR: CircleAlert,
  NOTE: Info,
}

const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'medium' })

function Heading({ entry }: { entry: RunsEntryFragment }): ReactNode {
  const Icon = ICON[entry.kind]
  return (
    <div className={styles.heading}>
      <Icon /> <span>{KIND[entry.kind]}</span>
      <bdi className={styles.title}>
        <ExactText text={entry.title ?? ''} />
      </bdi>
      <time dateTime={entry.createdAt} className="code">
        {clock.format(new Date(entry.createdAt))}
      </time>
    </div>
  )
}

interface EntryProps {
  entry: RunsEntryFragment
  previousKind?: RunEntryKind
  onOpen: () => void
}

/** Nothing in an entry is read as Markdown, since a transcript must show just what was written. */
export const Entry = memo(function Entry({ entry, previousKind, onOpen }: EntryProps): ReactNode {
  const { kind, title, text } = entry
  // A program's output arrives in pieces, which read as one text under one heading.
  const continues = kind === 'OUTPUT' && previousKind === kind && !title
  return (
    <article className={styles.entry} data-kind={kind}>
      {!continues && <Heading entry={entry} />}
      {text && (
        <div className={styles.body}>
          <Excerpt
            text={withoutColours(text, kind)}
            isWhole={kind === 'MESSAGE' || kind === 'OUTPUT'}
            onOpen={onOpen}
          >
            {kind === 'DIFF' ? (shown) => <Diff text={shown} /> : undefined}
          </Excerpt>
        </div>
      )}
    </article>
  )
})
