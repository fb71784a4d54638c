// These show a task's requests for help and its lessons.

import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { TextArea, Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Empty } from '../../ui/lists.js'
import { Markdown } from '../../ui/markdown.js'
import { Badge } from '../../ui/notice.js'
import { Fact, Facts, Section } from '../../ui/page.js'
import { Remark, Stacked } from '../quests/parts/pieces.js'
import type { Task } from './task.js'
import styles from './tasks.module.css'

const words = translated({
  en: {
    help: 'Requests for help',
    unanswered: 'No answer yet',
    latest: 'Only the latest answers are shown.',
    lesson: 'Lesson',
    pattern: 'Pattern',
    patternHint: 'What could be done this way again?',
    pitfall: 'Pitfall',
    pitfallHint: 'What went wrong, or nearly did?',
    keep: 'Worth keeping',
    waiting: 'The task is done, and waits for its lesson.',
    write: 'Write the lesson',
    save: 'Save',
  },
  zh: {
    help: '求助',
    unanswered: '尚无答复',
    latest: '仅显示最近的答复。',
    lesson: '经验',
    pattern: '可复用做法',
    patternHint: '哪些做法下次还能用？',
    pitfall: '踩过的坑',
    pitfallHint: '哪里出了问题，或差点出问题？',
    keep: '值得保留',
    waiting: '任务已完成，等待总结经验。',
    write: '总结经验',
    save: '保存',
  },
})

export function HelpRequests({ task: { helpRequests } }: { task: Task }): ReactNode {
  if (helpRequests.nodes.length === 0) return null
  return (
    <Section title={words.help}>
      <Stacked>
        {helpRequests.nodes.map(({ id, asker, createdAt, question, answers }) => (
          <li key={id}>
            <Remark
              author={asker}
              at={createdAt}
              text={question}
              label={answers.edges.length === 0 && <Badge>{words.unanswered}</Badge>}
            />
            {answers.pageInfo.hasPreviousPage && <p className="muted">{words.latest}</p>}
            <div className={styles.thread}>
              {answers.edges.map(({ cursor, node }) => (
                <Remark key={cursor} author={node.author} at={node.createdAt} text={node.text} />
              ))}
            </div>
          </li>
        ))}
      </Stacked>
    </Section>
  )
}

function WriteLesson({ id }: { id: string }): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.write}
      title={words.write}
      submit={words.save}
      onSubmit={(entries) =>
        act(mutations.taskClose, {
          id,
          pattern: entries.optional('pattern'),
          pitfall: entries.optional('pitfall'),
          worthKeeping: entries.isTicked('keep'),
        })
      }
    >
      <TextArea name="pattern" label={words.pattern} hint={words.patternHint} />
      <TextArea name="pitfall" label={words.pitfall} hint={words.pitfallHint} />
      <Tick name="keep" label={words.keep} />
    </FormDialog>
  )
}

export function Lesson({ task }: { task: Task }): ReactNode {
  const { lesson } = task
  if (task.stage === 'LESSONS') {
    return (
      <Section title={words.lesson}>
        <Empty>
          {words.waiting}
          {allows(task, 'TASK_CLOSE') && <WriteLesson id={task.id} />}
        </Empty>
      </Section>
    )
  }
  if (!lesson) return null
  return (
    <Section title={words.lesson}>
      <Remark
        author={lesson.author}
        at={lesson.createdAt}
        label={lesson.worthKeeping && <Badge tone="good">{words.keep}</Badge>}
      />
      <Facts>
        <Fact name={words.pattern}>{lesson.pattern && <Markdown text={lesson.pattern} />}</Fact>
        <Fact name={words.pitfall}>{lesson.pitfall && <Markdown text={lesson.pitfall} />}</Fact>
      </Facts>
    </Section>
  )
}
