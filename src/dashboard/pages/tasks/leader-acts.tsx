import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { SelectField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { NoteDialog } from '../quests/parts/note-dialog.js'
import { rosterOptions, type Task } from './task.js'

const words = translated({
  en: {
    assign: 'Assign',
    assignTitle: 'Assign the task',
    restart:
      'Its progress starts again from nothing, and a result that waits for review is dropped.',
    assignee: 'Assignee',
    cancel: 'Cancel task',
    cancelTitle: 'Cancel the task',
    cancelText: 'Any unfinished subtasks are cancelled with it. This cannot be undone.',
    reopen: 'Reopen',
    reopenTitle: 'Reopen the task',
    reopenText:
      'It goes back to its assignee, and its result is set aside. Tasks that wait for it and have not started wait again.',
  },
  zh: {
    assign: '分配',
    assignTitle: '分配任务',
    restart: '进度将从零开始，等待审核的结果会被丢弃。',
    assignee: '负责人',
    cancel: '取消任务',
    cancelTitle: '取消这个任务',
    cancelText: '未完成的子任务会一并取消。此操作无法撤销。',
    reopen: '重开',
    reopenTitle: '重开这个任务',
    reopenText: '任务会退回给负责人，原有结果作废。依赖它且尚未开始的任务将重新等待。',
  },
})

export function LeaderActs({ task }: { task: Task }): ReactNode {
  const { act } = useSession()
  const { id, party } = task
  if (allows(task, 'TASK_REOPEN')) {
    return (
      <NoteDialog
        opener={words.reopen}
        title={words.reopenTitle}
        description={words.reopenText}
        isRequired
        onSubmit={(entries) => act(mutations.taskReopen, { id, reason: entries.text('note') })}
      />
    )
  }
  if (!allows(task, 'TASK_CANCEL')) return null

  const candidates = party.members.filter(
    ({ actor }) => actor.id !== task.reviewer?.id && actor.id !== task.assignee?.id,
  )
  return (
    <>
      <NoteDialog
        opener={words.cancel}
        variant="quiet"
        title={words.cancelTitle}
        description={words.cancelText}
        isDangerous
        onSubmit={(entries) => act(mutations.taskCancel, { id, reason: entries.optional('note') })}
      />
      {allows(task, 'TASK_ASSIGN') && candidates.length > 0 && (
        <FormDialog
          opener={words.assign}
          title={words.assignTitle}
          description={task.progress > 0 && words.restart}
          submit={words.assign}
          onSubmit={(entries) =>
            act(mutations.taskAssign, { id, assigneeId: entries.text('assignee') })
          }
        >
          <SelectField name="assignee" label={words.assignee} options={rosterOptions(candidates)} />
        </FormDialog>
      )}
    </>
  )
}
