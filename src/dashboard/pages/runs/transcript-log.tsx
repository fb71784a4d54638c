import { ArrowDown } from 'lucide-react'
import { type ReactNode, useCallback, useEffect, useState } from 'react'
import { useSession } from '../../data/session.js'
import { useStore } from '../../data/store.js'
import { translated } from '../../language/language.js'
import { Button } from '../../ui/button.js'
import { useScrolling } from '../../ui/scrolling.js'
import { Transcript, type TranscriptState } from './transcript.js'
import styles from './transcript.module.css'
import { Entry } from './transcript-entry.js'

const words = translated({
  en: {
    entries: 'Entries',
    loading: 'Loading…',
    failed: 'The transcript could not be read. Trying again…',
    nothingYet: 'The agent has reported nothing yet.',
    nothing: 'There is no transcript. The run reported nothing, or it is older than 30 days.',
    earlier: 'Show all earlier entries',
    latest: 'Jump to the latest',
  },
  zh: {
    entries: '记录条目',
    loading: '加载中…',
    failed: '无法读取运行记录，正在重试…',
    nothingYet: 'Agent 还没有汇报任何内容。',
    nothing: '没有运行记录：这次运行没有汇报内容，或已超过 30 天。',
    earlier: '显示之前的全部记录',
    latest: '跳到最新记录',
  },
})

interface TranscriptLogProps extends TranscriptState {
  runId: string
}

export function TranscriptLog({ runId, isRunning, redactedAt }: TranscriptLogProps): ReactNode {
  const session = useSession()
  const [transcript] = useState(() => new Transcript(session, runId))
  useEffect(() => transcript.watch({ isRunning, redactedAt }), [transcript, isRunning, redactedAt])

  const stretch = useStore(transcript.stretch)
  const isFollowing = useStore(transcript.isFollowing)
  const wantsEarlier = useStore(transcript.wantsEarlier)
  const hasFailed = useStore(transcript.hasFailed)
  const log = useScrolling(transcript)
  // A reader who opens a long entry wants to read it, and must not be pulled to the end.
  const stay = useCallback(() => transcript.isFollowing.set(false), [transcript])
  const entries = stretch?.entries ?? []

  return (
    <div className={styles.frame}>
      <div
        ref={log}
        role="log"
        aria-label={words.entries}
        // An agent writes far faster than a screen reader speaks.
        aria-live="off"
        aria-busy={!stretch || wantsEarlier}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
        tabIndex={0}
        className={styles.log}
      >
        <div className={styles.entries}>
          {!stretch && <p className={styles.aside}>{words.loading}</p>}
          {stretch && entries.length === 0 && (
            <p className={styles.aside}>{isRunning ? words.nothingYet : words.nothing}</p>
          )}
          {stretch?.before && (
            <p className={styles.aside}>
              <Button disabled={wantsEarlier} onClick={() => transcript.showEarlier()}>
                {words.earlier}
              </Button>
            </p>
          )}
          {entries.map((entry, index) => (
            <Entry
              key={entry.number}
              entry={entry}
              previousKind={entries[index - 1]?.kind}
              onOpen={stay}
            />
          ))}
        </div>
      </div>
      <div className={styles.floating}>
        {hasFailed && <output className={styles.failure}>{words.failed}</output>}
        {!isFollowing && (
          <Button onClick={() => transcript.isFollowing.set(true)}>
            <ArrowDown /> {words.latest}
          </Button>
        )}
      </div>
    </div>
  )
}
