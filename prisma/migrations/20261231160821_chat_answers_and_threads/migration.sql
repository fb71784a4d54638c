-- AlterTable
ALTER TABLE "chat_arrivals" ADD COLUMN     "put_off_until" TIMESTAMPTZ(3),
ADD COLUMN     "thread_id" TEXT;

-- AlterTable
ALTER TABLE "chat_calls" ADD COLUMN     "answer_under" TEXT,
ADD COLUMN     "delivery_id" UUID,
ADD COLUMN     "due_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "chat_deliveries" ADD COLUMN     "thread_id" TEXT;

-- AlterTable
ALTER TABLE "chat_receipts" ADD COLUMN     "thread_id" TEXT;

-- CreateIndex
CREATE INDEX "chat_calls_item_id_idx" ON "chat_calls"("item_id");

-- CreateIndex
CREATE INDEX "chat_calls_delivery_id_idx" ON "chat_calls"("delivery_id");

-- AddForeignKey
ALTER TABLE "chat_calls" ADD CONSTRAINT "chat_calls_delivery_id_fkey" FOREIGN KEY ("delivery_id") REFERENCES "chat_deliveries"("id") ON DELETE CASCADE ON UPDATE CASCADE;
