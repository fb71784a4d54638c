import { ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { TaskContentsDocument, type TaskDeliverableFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Button, ignoreSecondClick } from '../../ui/button.js'
import { Loaded } from '../../ui/lists.js'
import { Markdown, OutsideLink } from '../../ui/markdown.js'
import { Stacked } from '../quests/parts/pieces.js'
import styles from './tasks.module.css'

const words = translated({
  en: { source: 'Show as sent', formatted: 'Show formatted', noText: 'It has no text.' },
  zh: { source: '查看原文', formatted: '查看排版', noText: '没有文本内容。' },
})

/** Matches a name such as "schema.sql", whose text Markdown would garble. */
const CODE_FILE = /\.(?!md$|markdown$)[a-z]{1,5}$/i

type Item = TaskDeliverableFragment & { task?: { id: string; code: string; title: string } | null }

function Content({ item, taskId }: { item: Item; taskId: string }): ReactNode {
  const [isVerbatim, setVerbatim] = useState(CODE_FILE.test(item.name))
  const live = useLive(TaskContentsDocument, { id: taskId }, { isFinal: true })
  const read = live.data?.task?.deliverables.find((each) => each.id === item.id)

  if (!read) return <Loaded live={live}>{() => null}</Loaded>
  if (!read.content) return <p className="muted">{words.noText}</p>
  return (
    <>
      {isVerbatim ? (
        <pre className={styles.verbatim}>{read.content}</pre>
      ) : (
        <Markdown text={read.content} />
      )}
      <div>
        <Button variant="quiet" onClick={() => setVerbatim(!isVerbatim)}>
          {isVerbatim ? words.formatted : words.source}
        </Button>
      </div>
    </>
  )
}

function Deliverable({ item, taskId = item.task?.id }: { item: Item; taskId?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <li>
      <div className="inline">
        <button
          type="button"
          aria-expanded={isOpen}
          className={styles.opener}
          onClickCapture={ignoreSecondClick}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronRight />
          {item.name}
        </button>
        {item.task && (
          <Link href={paths.task(item.task)} className={`${styles.source} clip wide-only`}>
            {item.task.title}
          </Link>
        )}
        <span className={styles.assignee}>
          <ActorLink actor={item.contributor} />
        </span>
      </div>
      {item.url && (
        <p className={styles.detail}>
          <OutsideLink href={item.url}>{item.url}</OutsideLink>
        </p>
      )}
      {isOpen && taskId && <Content item={item} taskId={taskId} />}
    </li>
  )
}

/** Lists deliverables. Give `taskId` if they all belong to one task, and were read without it. */
export function Deliverables({ items, taskId }: { items: Item[]; taskId?: string }): ReactNode {
  return (
    <Stacked>
      {items.map((item) => (
        <Deliverable key={item.id} item={item} taskId={taskId} />
      ))}
    </Stacked>
  )
}
