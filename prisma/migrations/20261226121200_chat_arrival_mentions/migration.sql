-- AlterTable
ALTER TABLE "chat_arrivals" ADD COLUMN     "mentioned" TEXT[] DEFAULT ARRAY[]::TEXT[];
