#include <stdio.h>
#include <stdlib.h>
#define TRUE 1
#define FALSE 0

char ditu[10][10];      //地图
int biaoji[10][10];     //标记走过的格子
int hang, lie, shijian;
int qx, qy, zx, zy;     //起点，终点
int zhaodao, kongdi;

void chushihua()
{
	int i, j;
	for (i = 0; i < 10; i++)
		for (j = 0; j < 10; j++)
			biaoji[i][j] = 0;
	zhaodao = FALSE;
	kongdi = 0;
}

void shuru()
{
	int i, j;
	for (i = 0; i < hang; i++) {
		scanf("%s", ditu[i]);
		for (j = 0; j < lie; j++) {
			if (ditu[i][j] == 'S') {
				qx = i;
				qy = j;
			} else if (ditu[i][j] == 'D') {
				zx = i;
				zy = j;
				kongdi++;
			} else if (ditu[i][j] == '.') {
				kongdi++;
			}
		}
	}
}

int nengzou(int x, int y)
{
	if (x < 0 || x >= hang) return FALSE;
	if (y < 0 || y >= lie) return FALSE;
	if (ditu[x][y] == 'X') return FALSE;
	if (biaoji[x][y] == 1) return FALSE;
	return TRUE;
}

void sousuo(int x, int y, int bushu)
{
	if (zhaodao == TRUE || bushu > shijian) return;
	if (x == zx && y == zy) {
		if (bushu == shijian)
			zhaodao = TRUE;
		return;
	}
	biaoji[x][y] = 1;
	if (nengzou(x, y + 1)) sousuo(x, y + 1, bushu + 1);
	if (nengzou(x + 1, y)) sousuo(x + 1, y, bushu + 1);
	if (nengzou(x, y - 1)) sousuo(x, y - 1, bushu + 1);
	if (nengzou(x - 1, y)) sousuo(x - 1, y, bushu + 1);
	biaoji[x][y] = 0;
}

int main()
{
	while (scanf("%d%d%d", &hang, &lie, &shijian) != EOF) {
		if (hang == 0 && lie == 0 && shijian == 0)
			break;
		chushihua();
		shuru();
		//奇偶性不同一定到不了
		if (kongdi >= shijian && (shijian - abs(qx - zx) - abs(qy - zy)) % 2 == 0)
			sousuo(qx, qy, 0);
		if (zhaodao) printf("YES\n");
		else printf("NO\n");
	}
	return 0;
}
