#include <iostream>
#include <string>
#include <cmath>
#include <cstdlib>

using namespace std ;

const int SIZE = 7 ;
string board[ SIZE ] ;
bool sunk[ SIZE ][ SIZE ] ;
int N , M , T ;
int doorRow , doorCol ;

bool survive( int row , int col , int clock )
{
    if ( row < 0 || row > N - 1 || col < 0 || col > M - 1 )
        return false ;
    if ( board[ row ][ col ] == 'X' || sunk[ row ][ col ] )
        return false ;
    if ( row == doorRow && col == doorCol )
        return clock == T ;

    int shortest = abs( row - doorRow ) + abs( col - doorCol ) ;
    if ( clock + shortest > T )
        return false ;
    if ( ( T - clock - shortest ) % 2 )     // odd-even pruning
        return false ;

    sunk[ row ][ col ] = true ;
    for ( int dr = -1 ; dr <= 1 ; dr ++ )
        for ( int dc = -1 ; dc <= 1 ; dc ++ )
        {
            if ( abs( dr ) + abs( dc ) != 1 ) continue ;
            if ( survive( row + dr , col + dc , clock + 1 ) )
                return true ;
        }
    sunk[ row ][ col ] = false ;
    return false ;
}

int main()
{
    while ( cin >> N >> M >> T && ( N || M || T ) )
    {
        int dogRow = 0 , dogCol = 0 , walls = 0 ;
        for ( int i = 0 ; i < N ; i ++ )
        {
            cin >> board[ i ] ;
            for ( int j = 0 ; j < M ; j ++ )
            {
                sunk[ i ][ j ] = false ;
                if ( board[ i ][ j ] == 'S' ) dogRow = i , dogCol = j ;
                if ( board[ i ][ j ] == 'D' ) doorRow = i , doorCol = j ;
                if ( board[ i ][ j ] == 'X' ) walls ++ ;
            }
        }
        if ( N * M - walls > T && survive( dogRow , dogCol , 0 ) )
            cout << "YES" << endl ;
        else
            cout << "NO" << endl ;
    }
    return 0 ;
}
