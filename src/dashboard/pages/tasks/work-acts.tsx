import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import { ActButton } from '../../ui/button.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, TextArea, TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { NoteDialog, optionalLabel, RevisionRead } from '../quests/parts/note-dialog.js'
import type { Task } from './task.js'

const words = translated({
  en: {
    start: 'Start',
    complete: 'Complete',
    completeTitle: 'Complete the task',
    completeText: 'You can hand in a deliverable: a text, a link or both.',
    name: 'Name of the deliverable',
    content: 'Text',
    url: 'Link',
    empty: 'The deliverable has a name, but neither a text nor a link.',
    note: 'Note',
    block: 'Block',
    blockTitle: 'Mark as blocked',
    obstacle: 'What stands in the way',
    release: 'Release',
    releaseTitle: 'Release the task',
    releaseText: 'It goes back on the board, for anyone in the party.',
    writePlan: 'Write the plan',
    plan: 'Plan',
    verify: 'Command to check the work',
    handIn: 'Hand in',
  },
  zh: {
    start: '开始',
    complete: '完成',
    completeTitle: '完成任务',
    completeText: '可以附上一份交付物：文本、链接或两者。',
    name: '交付物名称',
    content: '文本',
    url: '链接',
    empty: '交付物只有名称，请填写文本或链接。',
    note: '备注',
    block: '受阻',
    blockTitle: '标记为受阻',
    obstacle: '遇到了什么阻碍',
    release: '放回',
    releaseTitle: '放回看板',
    releaseText: '放回后，小队中任何人都可以认领。',
    writePlan: '编写计划',
    plan: '计划',
    verify: '验证命令',
    handIn: '提交',
  },
})

function WritePlan({ task }: { task: Task }): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.writePlan}
      title={words.writePlan}
      submit={words.handIn}
      onSubmit={(entries) =>
        act(mutations.planSubmit, {
          id: task.id,
          text: entries.text('plan'),
          verifyCommand: entries.optional('verify'),
        })
      }
    >
      <TextArea name="plan" label={words.plan} rows={8} defaultValue={task.plan?.text} required />
      <TextField
        name="verify"
        label={optionalLabel(words.verify)}
        defaultValue={task.plan?.verifyCommand ?? ''}
      />
    </FormDialog>
  )
}

function Complete({ task }: { task: Task }): ReactNode {
  const { act } = useSession()

  async function complete(entries: Entries): Promise<void> {
    const [name, content, url] = ['name', 'content', 'url'].map((field) => entries.optional(field))
    if (name && !content && !url) throw inputProblem(words.empty)
    await act(mutations.taskComplete, {
      id: task.id,
      attempt: entries.whole('revision'),
      note: entries.optional('note'),
      deliverables: content || url ? [{ name: name ?? task.title, content, url }] : [],
    })
  }
  return (
    <NoteDialog
      opener={words.complete}
      variant="primary"
      title={words.completeTitle}
      description={words.completeText}
      label={words.note}
      onSubmit={complete}
    >
      <RevisionRead value={task.attempt} />
      <FieldRow>
        <TextField name="name" label={words.name} placeholder={task.title} />
        <TextField name="url" label={words.url} inputMode="url" placeholder="https://" />
      </FieldRow>
      <TextArea name="content" label={words.content} rows={6} />
    </NoteDialog>
  )
}

/** The buttons for whoever does the task's work. */
export function WorkActs({ task }: { task: Task }): ReactNode {
  const { act } = useSession()
  const { id } = task
  return (
    <>
      {allows(task, 'TASK_RELEASE') && (
        <NoteDialog
          opener={words.release}
          variant="quiet"
          title={words.releaseTitle}
          description={words.releaseText}
          onSubmit={(entries) =>
            act(mutations.taskRelease, { id, reason: entries.optional('note') })
          }
        />
      )}
      {allows(task, 'TASK_BLOCK') && (
        <NoteDialog
          opener={words.block}
          variant="quiet"
          title={words.blockTitle}
          label={words.obstacle}
          isRequired
          onSubmit={(entries) => act(mutations.taskBlock, { id, reason: entries.text('note') })}
        />
      )}
      {task.stage === 'PLANNING' && allows(task, 'PLAN_SUBMIT') && <WritePlan task={task} />}
      {allows(task, 'TASK_START') && (
        <ActButton variant="primary" act={() => act(mutations.taskStart, { id })}>
          {words.start}
        </ActButton>
      )}
      {allows(task, 'TASK_COMPLETE') && <Complete task={task} />}
    </>
  )
}
